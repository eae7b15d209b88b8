package dev.wirefield.processor.emit.checksum;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.code.Variables;
import dev.wirefield.processor.emit.codec.ByteSwaps;
import dev.wirefield.processor.emit.storage.Bits;
import dev.wirefield.processor.emit.storage.EitherPlace;
import dev.wirefield.processor.model.Checksum;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Tests or stores one checksum.
 *
 * @param index gives the index of a point of the message
 * @param little whether the field is little-endian, where its order is given
 */
public record ChecksumCode(
        Summed summed, Checksum checksum, Function<Point, CodeBlock> index, Optional<CodeBlock> little, Names names) {
    /** What the place of the call has for the storage, the message's start, and the sum of the pseudo-header's addresses. */
    public record Names(String storage, String offset, String addresses) {}

    public ChecksumCode(Scope scope, Checksum checksum, Function<Point, CodeBlock> index, Optional<CodeBlock> little) {
        this(new Summed(scope, false), checksum, index, little, new Names("bytes, buffer", "offset", "addresses"));
    }

    /** A condition.  */
    public CodeBlock isRight() {
        return test(true);
    }

    public CodeBlock isWrong() {
        return test(false);
    }

    private CodeBlock test(boolean right) {
        CodeBlock stored = CodeBlock.of("$L($L, $L)", reader(), names.storage(), block());
        if (!checksum.isInternet()) {
            return CodeBlock.of("$L$W$L $L", inOrder(stored), right ? "==" : "!=", computed());
        }
        String helper = checksum.algorithm() == Checksum.Standard.INTERNET ? scope().define("""
                        /** One's complement has two zeros. */
                        static boolean isRightInternet(long stored, long computed) { return stored == computed || stored - computed == 0xFFFF; }""") : scope().define("""
                        /** Zero says that the sender computed none. */
                        static boolean isRightOrNone(long stored, long computed) { return stored == 0 || stored == computed; }""");
        return CodeBlock.of("$L$L($L,$W$L)", right ? "" : "!", helper, stored, computed());
    }

    public CodeBlock update() {
        String writer = scope().define(
                        """
                        static void $1L($3L, int offset, long value) {
                            $2L
                        }""",
                        name("store"),
                        bits().write(summed.at("offset"), Expr.of(Primitive.LONG, "value")),
                        summed.parameters());
        CodeBlock store = Calls.statement("$L($L, $L,$W$L)", writer, names.storage(), block(), inOrder(computed()));
        return zeroesItsField() ? CodeBlock.of("$L$L", clear(writer), store) : store;
    }

    private CodeBlock clear(String writer) {
        CodeBlock.Builder body = CodeBlock.builder();
        Expr stored = bits().read(summed.at("offset"), Primitive.LONG, false, body);
        String helper = scope().define(
                        """
                /** The field is zero unless it was copied, and a needless store would hold up the wider load that follows. */
                static void $1L(byte[] bytes, int offset) {
                    $2L
                }""",
                        name("clear"),
                        body.add(Calls.onlyIf(
                                        CodeBlock.of("$L != 0", stored.operandOf("!=")),
                                        Calls.statement("$L(bytes, offset, 0)", writer)))
                                .build());
        return Calls.statement("$L($L, $L)", helper, names.storage(), block());
    }

    /** One run of bytes is quicker than two. A view leaves the field alone, since others may be reading it. */
    private boolean zeroesItsField() {
        return summed.inArray() && checksum.covers(checksum);
    }

    private CodeBlock inOrder(CodeBlock value) {
        return little.filter(order -> !checksum.ignoresOrder())
                .map(order -> ByteSwaps.inOrder(scope(), value, checksum.field().width(), false, order))
                .orElse(value);
    }

    private String reader() {
        CodeBlock.Builder body = CodeBlock.builder();
        Expr value = bits().read(EitherPlace.at(scope(), "offset"), Primitive.LONG, false, body);
        return scope().define(
                        """
                        static long $1L(byte[] bytes, ByteBuffer buffer, int offset) {
                            $2L
                        }""",
                        name("stored"),
                        body.addStatement("return $L", value.code()).build());
    }

    private Bits bits() {
        Field field = checksum.field();
        return Bits.alone(checksum.ignoresOrder() ? field.at(List.of(Run.ofBytes(field.firstByte(), 2))) : field);
    }

    private CodeBlock block() {
        return index.apply(new Point(checksum.part(), 0));
    }

    private CodeBlock computed() {
        boolean inside = checksum.covers(checksum) && !zeroesItsField();
        List<ParameterSpec> further = new ArrayList<>();
        CodeBlock.Builder arguments = CodeBlock.builder()
                .add("$L, $L, $L", names.storage(), index.apply(checksum.from()), index.apply(checksum.to()));
        if (inside) {
            further.add(ParameterSpec.builder(int.class, "field").build());
            arguments.add(", $L", index.apply(checksum.start()));
        }
        checksum.protocol().ifPresent(protocol -> {
            further.add(ParameterSpec.builder(long.class, "pseudoHeader").build());
            arguments.add(
                    ",$W$L + $L + ($L - $L)", names.addresses(), protocol, index.apply(checksum.to()), names.offset());
        });
        Algorithms.Steps steps = new Algorithms(scope(), summed, checksum).steps();
        int size = checksum.field().byteCount();
        CodeBlock feed = inside
                ? CodeBlock.join(
                        List.of(steps.feed("from", "field"), steps.zeros(size), steps.feed("field + " + size, "to")),
                        "")
                : steps.feed("from", "to");
        String helper =
                scope().define("""
                        static long $1L($6L, int from, int to, $2L) {
                            $3L
                            $4L
                            return $5L;
                        }""", name("compute"), further, steps.start(), feed, steps.result(), summed.parameters());
        return CodeBlock.of("$L($L)", helper, arguments.build());
    }

    private String name(String verb) {
        return scope().name(
                        verb + Variables.capitalized(checksum.field().name()),
                        checksum.field().name());
    }

    private Scope scope() {
        return summed.scope();
    }
}

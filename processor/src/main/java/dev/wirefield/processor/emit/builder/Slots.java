package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Variables;
import dev.wirefield.processor.emit.storage.Bits;
import dev.wirefield.processor.emit.storage.NamedArray;
import dev.wirefield.processor.emit.variable.ExpressionCode;
import dev.wirefield.processor.emit.variable.Givens;
import dev.wirefield.processor.emit.variable.Java;
import dev.wirefield.processor.emit.variable.Scalars;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Encoding;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Run;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Operand;
import dev.wirefield.processor.model.variable.Part;
import java.util.List;
import java.util.Optional;

/**
 * Where a builder keeps its numbers: each block, then eight bytes for each varint and each given. Fields that take the
 * given byte order are big-endian there. The array {@code bytes} holds what the user set, and {@code wire} is the copy
 * that is filled in, where filling in could change what was set.
 */
record Slots(Unit unit) {
    static final String SET = "bytes";

    static final Field SLOT = Field.ofBits("slot", List.of(Run.ofBytes(0, Long.BYTES)), Encoding.TWOS_COMPLEMENT);

    String wire() {
        return Arrangement.worksInPlace(unit) ? SET : "wire";
    }

    int size() {
        return ofGiven(unit.message().givens().size());
    }

    boolean areUsed() {
        return size() > 0
                || !Arrangement.worksInPlace(unit)
                || unit.message().parts().stream().anyMatch(Part.Block.class::isInstance);
    }

    int ofPart(int part) {
        return unit.message().parts().stream()
                .limit(part)
                .mapToInt(each -> each instanceof Part.Block block
                        ? block.size()
                        : varintOf(each).isPresent() ? Long.BYTES : 0)
                .sum();
    }

    int ofGiven(int index) {
        return ofPart(unit.message().parts().size()) + Long.BYTES * index;
    }

    static Optional<Content.Varint> varintOf(Part part) {
        return part instanceof Part.Span span && !span.list() && span.content() instanceof Content.Varint varint
                ? Optional.of(varint)
                : Optional.empty();
    }

    NamedArray part(String array, int part) {
        return NamedArray.at(unit.scope(), array, ofPart(part));
    }

    Expr load(String array, int slot) {
        return Bits.alone(SLOT)
                .read(NamedArray.at(unit.scope(), array, slot), Primitive.LONG, true, CodeBlock.builder());
    }

    CodeBlock store(String array, int slot, Expr value) {
        return Bits.alone(SLOT).write(NamedArray.at(unit.scope(), array, slot), value);
    }

    /** An operand as expressions see it, if its part is there. {@code little} is for one in a nested message. */
    Java read(Operand operand, String array, Optional<CodeBlock> little) {
        Primitive type = ExpressionCode.typeOf(operand);
        CodeBlock.Builder body = CodeBlock.builder();
        CodeBlock value = isSlot(operand)
                ? Scalars.meaningOf(operand, load("array", slotOf(operand)))
                : scalars(little).readBack(operand, placeOf(operand), body);
        String helper = unit.scope()
                .define(
                        """
                        static $1T $2L(byte[] array, $3L) {
                            $4L
                        }""",
                        JavaTypes.of(type),
                        helperFor("read", operand),
                        orderParameter(little),
                        body.addStatement("return $L", value).build());
        return Java.of(
                type,
                "$L($L$L)",
                helper,
                arrayOf(operand, array),
                Givens.after(little.stream().toList()));
    }

    /** Stores an operand's raw value, of which a field keeps the low bits. */
    CodeBlock write(Operand operand, String array, Optional<CodeBlock> little, Object raw) {
        Expr value = Expr.of(Primitive.LONG, "value");
        String helper = unit.scope()
                .define(
                        """
                        static void $1L(byte[] array, $2L, long value) {
                            $3L
                        }""",
                        helperFor("write", operand),
                        orderParameter(little),
                        isSlot(operand)
                                ? store("array", slotOf(operand), value)
                                : scalars(little).write(placeOf(operand), Bits.alone(operand.field()), value));
        return Calls.statement(
                "$L($L$L,$W$L)",
                helper,
                arrayOf(operand, array),
                Givens.after(little.stream().toList()),
                raw);
    }

    /** Reverses the fields of a block that take the given order. The block starts at {@code start}. */
    CodeBlock swap(Part.Block block, String array, CodeBlock start) {
        return block.fields().stream()
                .filter(field -> block.swapped().contains(field.name()))
                .map(field -> {
                    String helper = unit.scope().define("""
                            static void reverse(byte[] array, int at, int size) {
                                for (int low = at, high = at + size - 1; low < high; low++, high--) {
                                    byte first = array[low];
                                    array[low] = array[high];
                                    array[high] = first;
                                }
                            }""");
                    return Calls.forEachElement(
                            field,
                            Calls.statement(
                                    "$L($L, $L$L$L, $L)",
                                    helper,
                                    array,
                                    start,
                                    field.firstByte() == 0 ? "" : " + " + field.firstByte(),
                                    field.repeat().isPresent() ? " + index * " + field.stride() / 8 : "",
                                    field.byteCount()));
                })
                .collect(CodeBlock.joining(""));
    }

    int orderSlot() {
        return ofGiven(unit.message().givens().indexOf(unit.message().order().orElseThrow()));
    }

    static boolean isSlot(Operand operand) {
        return operand.source() == Operand.Source.GIVEN || operand.source() == Operand.Source.VARINT;
    }

    int slotOf(Operand operand) {
        return operand.source() == Operand.Source.VARINT
                ? ofPart(operand.part())
                : ofGiven(unit.message().givens().stream()
                        .map(given -> given.field().name())
                        .toList()
                        .indexOf(operand.name()));
    }

    private NamedArray placeOf(Operand operand) {
        return NamedArray.at(
                unit.scope(), "array", operand.source() == Operand.Source.NESTED ? 0 : ofPart(operand.part()));
    }

    private String arrayOf(Operand operand, String array) {
        return operand.source() == Operand.Source.NESTED
                ? Holder.of(unit, operand.part()).rendering()
                : array;
    }

    private Scalars scalars(Optional<CodeBlock> little) {
        return new Scalars(unit.scope(), little.map(order -> CodeBlock.of("little")));
    }

    private static List<ParameterSpec> orderParameter(Optional<CodeBlock> little) {
        return little.stream()
                .map(order -> ParameterSpec.builder(boolean.class, "little").build())
                .toList();
    }

    private String helperFor(String verb, Operand operand) {
        return unit.scope().name(verb + Variables.capitalized(unit.names().of("", operand.name(), "")), operand.name());
    }
}

package dev.wirefield.processor.emit.view;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Statements;
import dev.wirefield.processor.emit.code.Variables;
import dev.wirefield.processor.emit.codec.VarintReads;
import dev.wirefield.processor.emit.storage.EitherPlace;
import dev.wirefield.processor.emit.variable.Endings;
import dev.wirefield.processor.emit.variable.Givens;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Java;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Range;
import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.model.variable.Bounds;
import dev.wirefield.processor.model.variable.Extent;
import dev.wirefield.processor.model.variable.Operator;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.plan.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Measures and enters what one span holds: its value, or each of its elements. */
record Items(Unit unit, int part, Part.Span span) {
    static final String STORAGE = "bytes, buffer";

    /** The field in which a cursor keeps the state of its elements. */
    static final String INSIDE = "inside";

    /** The bytes of one, which are more than the room if it is cut off, and -1 if it is malformed. */
    Java size(Object at, Object limit, Object state, List<CodeBlock> givens) {
        Supplier<Java> terminated =
                () -> Java.of(Primitive.INT, "$L", new Endings(unit, span).terminatorIn(STORAGE, at, limit))
                        .minus(Java.opaque(Primitive.INT, CodeBlock.of("$L", at)))
                        .plus(1);
        return span.content()
                .match(
                        scalar -> Java.of(scalar.field().byteCount()),
                        varint -> Java.of(
                                Primitive.INT, "$L", new VarintReads(unit.scope(), varint, STORAGE).size(at, limit)),
                        terminated,
                        text -> terminated.get(),
                        layout -> Java.of(layout.size()),
                        nested -> Java.of(
                                Primitive.INT,
                                "$L",
                                new Handover(unit, nested).measure(at, limit, state, Givens.after(givens))));
    }

    /** Statements for one that is malformed or, unless it is a number or a fixed message, does not fit. */
    CodeBlock explanation(CodeBlock name, Object at, Optional<String> index, Object limit) {
        Faults faults = new Faults(unit);
        Supplier<CodeBlock> unended =
                () -> faults.throwLacking(name, at, "has no terminator", new States(unit).isStated(part));
        return span.content()
                .match(
                        scalar -> CodeBlock.of(""),
                        varint -> faults.throwMalformed(
                                name, at, CodeBlock.of("$S", "is too long, or too big for its type")),
                        unended,
                        text -> unended.get(),
                        layout -> CodeBlock.of(""),
                        nested -> Calls.statement("$L", view(at, index, limit)));
    }

    /** {@code index} is present in a cursor. */
    CodeBlock view(Object at, Optional<String> index, Object limit) {
        return viewAs(span.content().variable().orElseThrow(), at, index, limit);
    }

    /** {@code type} is the content's, or that of one of its members. */
    CodeBlock viewAs(TypeRef type, Object at, Optional<String> index, Object limit) {
        String state = index.isPresent() ? INSIDE : new States(unit).inside(part);
        return handOver(type, at, limit, state, CodeBlock.of("$L, $L", new Paths(unit).into(span), index.orElse("-1")));
    }

    /** Of an element, where the variable {@code path} has that of its list. */
    CodeBlock viewOn(String path, Object at, String index, Object limit) {
        return handOver(
                span.content().variable().orElseThrow(), at, limit, INSIDE, CodeBlock.of("$L, $L", path, index));
    }

    private CodeBlock handOver(TypeRef type, Object at, Object limit, String state, CodeBlock path) {
        return new Handover(unit, type).view(at, limit, state, path, Givens.after(new Positions(unit).givensOf(part)));
    }

    /** The bytes of a list that nothing bounds, with the same outcomes as {@link #size}. */
    Java sizeOfAll(Object at, Object limit) {
        Positions positions = new Positions(unit);
        Extent extent = span.extent();
        OptionalInt each = span.content().elementSize();
        if (extent.count().isPresent() && each.isPresent()) {
            boolean small =
                    Range.of(Primitive.INT).contains(Bounds.of(extent.count().get()));
            Java count = Java.of(Primitive.LONG, small ? "$L" : "Math.min($L, 1L << 31)", positions.countOf(part));
            return each.getAsInt() == 1
                    ? count
                    : Java.joined(Primitive.LONG, count, Operator.TIMES, Java.of(each.getAsInt()));
        }
        List<ParameterSpec> parameters = new ArrayList<>();
        List<CodeBlock> arguments = new ArrayList<>();
        if (span.content().variable().isPresent()) {
            parameters.add(ParameterSpec.builder(int.class, "state").build());
            arguments.add(CodeBlock.of("$L", new States(unit).inside(part)));
        }
        if (extent.count().isPresent()) {
            parameters.add(ParameterSpec.builder(long.class, "count").build());
            arguments.add(CodeBlock.of("$L", positions.countOf(part)));
        }
        List<CodeBlock> givens = IntStream.range(0, span.givens().size())
                .mapToObj(index -> CodeBlock.of("given$L", index))
                .toList();
        givens.forEach(given -> parameters.add(
                ParameterSpec.builder(long.class, given.toString()).build()));
        arguments.addAll(positions.givensOf(part));
        String helper = unit.scope()
                .define(
                        """
                        static int $1L(byte[] bytes, ByteBuffer buffer, int from, int limit, $2L) {
                            int at = from;
                            $3L {
                                $4L
                            }
                            $5L
                        }""",
                        unit.scope().name("measure" + Variables.capitalized(span.name()), span.name()),
                        parameters,
                        extent.count().isPresent() ? "for (long i = 0; i < count; i++)" : "while (true)",
                        stepOver(givens),
                        extent.count().isPresent() ? Calls.statement("return at - from") : CodeBlock.of(""));
        return Java.of(Primitive.INT, "$L($L, $L, $L$L)", helper, STORAGE, at, limit, Givens.after(arguments));
    }

    CodeBlock isTerminator(String at) {
        return CodeBlock.of(
                "$L == (byte) $L",
                EitherPlace.at(unit.scope(), at).load(Window.BYTE).code(),
                new Endings(unit, span).terminator());
    }

    private CodeBlock stepOver(List<CodeBlock> givens) {
        Statements step = new Statements();
        if (span.extent().terminator().isPresent()) {
            // Where the bytes end, the terminator is the least that can follow.
            step.guard(CodeBlock.of("at == limit || $L", isTerminator("at")), Calls.statement("return at + 1 - from"));
        }
        step.line("int size = $L", size("at", "limit", "state", givens).code());
        step.guard(
                CodeBlock.of(
                        span.content().elementSize().isPresent()
                                ? "size > limit - at"
                                : "size == -1 || size > limit - at"),
                Calls.statement("return $L(at - from, size)", MeasureWalk.atLeast(unit)));
        step.line("at += size");
        if (span.extent().until().isPresent()) {
            step.guard(
                    new Endings(unit, span).isLast(STORAGE, "at - size", "at", givens),
                    Calls.statement("return at - from"));
        }
        return step.build();
    }
}

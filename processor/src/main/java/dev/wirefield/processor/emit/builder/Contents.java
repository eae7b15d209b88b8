package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.code.Variables;
import dev.wirefield.processor.emit.codec.VarintWrites;
import dev.wirefield.processor.emit.storage.Bits;
import dev.wirefield.processor.emit.storage.NamedArray;
import dev.wirefield.processor.emit.variable.Endings;
import dev.wirefield.processor.emit.variable.Givens;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Scalars;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Extent;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gets the content of spans ready to be written: sized, or rendered and checked against its marks. */
record Contents(Unit unit) {
    /** What no choice of lengths can change, done once for each write. */
    CodeBlock prepareOnce() {
        CodeBlock.Builder body = readKeptArrays("this").toBuilder();
        Holder.all(unit).filter(Holder::isSpan).forEach(holder -> {
            if (holder.keepsArray()) {
                body.add(Calls.onlyIf(
                        CodeBlock.of("$L == target", holder.value()),
                        Template.line(
                                "$1L = Arrays.copyOfRange($2L, $3L, $3L + $4L)",
                                holder.rescued(),
                                holder.value(),
                                holder.from(),
                                holder.size())));
            }
            holder.nested()
                    .filter(nested -> nested.isFamily()
                            && !holder.getter().isList()
                            && !holder.getter().isOptional())
                    .ifPresent(family -> body.add(refuse(
                            CodeBlock.of("$L == null", holder.value()),
                            CodeBlock.of("$S", "." + holder.getter().name() + " is not set"))));
            if (!holder.givens().isEmpty()) {
                body.addStatement("$L = false", holder.agrees());
            } else if (holder.nested().isPresent()) {
                body.add(ifSet(holder, holder.isRendered() ? render(holder) : measure(holder)));
            } else if (!holder.getter().isList()
                    && holder.getter().extent().terminator().isPresent()) {
                body.add(refuseTerminator(holder));
            }
        });
        return body.build();
    }

    /** A statement that copies the arrays of constant length that {@code builder} has kept into its blocks. */
    CodeBlock readKeptArrays(String builder) {
        CodeBlock body = Holder.all(unit)
                .filter(holder -> holder.keepsArray() && !holder.isSpan())
                .map(holder -> Calls.onlyIf(
                        CodeBlock.of("$L != null", holder.value()),
                        new Setters(holder).putBytes(holder.value(), holder.from(), holder.size())))
                .collect(CodeBlock.joining(""));
        return body.isEmpty()
                ? body
                : Calls.statement(
                        "$L$L()",
                        builder.equals("this") ? "" : builder + ".",
                        unit.scope().define("""
                                void readKeptArrays() {
                                    $1L
                                }""", body));
    }

    /** A statement. It needs {@code depth} for messages that move. */
    CodeBlock render(Holder holder) {
        boolean list = holder.getter().isList();
        String element = list ? "element" : holder.value();
        CodeBlock one = CodeBlock.builder()
                .addStatement("int start = $L", holder.size())
                .addStatement("int size = $L", sizeOf(holder, element))
                .add(adoptGivens(holder, element))
                .addStatement("$L = $L(start, size)", holder.size(), Arrangement.after(unit))
                .add(grow(holder.rendering(), holder.size()))
                .add(put(holder, element, holder.rendering()))
                .add(list ? refuseMarks(holder) : CodeBlock.of(""))
                .build();
        CodeBlock.Builder body = Calls.statement("$L = 0", holder.size()).toBuilder();
        if (!holder.givens().isEmpty()) {
            body.addStatement("$L = true", holder.agrees());
        }
        if (holder.tracksEnd()) {
            body.addStatement("$L = false", holder.ended());
        }

        body.add(list ? forEach(holder, one) : one);
        String helper = unit.scope()
                .define(
                        holder.nested().isPresent() ? "void $1L(int depth) {\n    $2L\n}" : "void $1L() {\n    $2L\n}",
                        name("render", holder),
                        body.build());
        return Calls.statement("$L($L)", helper, holder.nested().isPresent() ? "depth" : "");
    }

    /** A statement that writes a list of numbers of one size to {@code target}. */
    CodeBlock putNumbers(Holder holder, CodeBlock at) {
        CodeBlock one =
                Calls.statement(
                                "int start = at + index * $L",
                                holder.content().elementSize().orElseThrow())
                        .toBuilder()
                        .add(put(holder, "element", "target"))
                        .build();
        String helper = unit.scope().define("""
                void $1L(byte[] target, int at) {
                    $2L
                }""", name("put", holder), forEach(holder, one));
        return Calls.statement("$L(target, $L)", helper, at);
    }

    static CodeBlock forEach(Holder holder, CodeBlock statements) {
        return Template.of(
                """
                for (int index = 0; index < $1L.size(); index++) {
                    $2T element = $1L.get(index);
                    $3L
                }
                """,
                holder.value(),
                holder.content().number().isPresent() ? TypeName.LONG : holder.elementType(),
                statements);
    }

    /** A statement that gives an array room for that size. It stores only a new one, since a store of a reference is not cheap. */
    static CodeBlock grow(String array, String size) {
        return Calls.onlyIf(
                CodeBlock.of("$L > $L.length", size, array),
                Template.line("$1L = Arrays.copyOf($1L, Math.max($2L, 2 * $1L.length))", array, size));
    }

    private CodeBlock measure(Holder holder) {
        if (!holder.getter().isList()) {
            return Calls.statement("$L = $L", holder.size(), sizeOf(holder, holder.value()));
        }
        return Calls.statement("$L = 0", holder.size()).toBuilder()
                .add(forEach(holder, Calls.statement("$L += $L", holder.size(), sizeOf(holder, "element"))))
                .build();
    }

    private CodeBlock sizeOf(Holder holder, String element) {
        if (holder.content() instanceof Content.Varint varint) {
            return new VarintWrites(unit.scope(), varint).size(element);
        }
        if (holder.nested().isEmpty()) {
            return CodeBlock.of("$L", holder.content().elementSize().orElseThrow());
        }
        boolean list = holder.getter().isList();
        String helper = unit.scope()
                .define(
                        (holder.givens().isEmpty() ? "static " : "") + """
                                int $1L($2T part, $3L, int depth, byte[] target) {
                                    try {
                                        return $4L;
                                    } catch (IllegalStateException refusal) {
                                        throw new IllegalStateException($5L + refusal.getMessage());
                                    }
                                }""",
                        name("prepare", holder),
                        holder.elementType(),
                        list ? List.of(ParameterSpec.builder(int.class, "index").build()) : List.of(),
                        holder.nested().get().prepare("part", "depth + 1", "target", Givens.after(givensOf(holder))),
                        nameOf(holder, ""));
        return CodeBlock.of(
                "$L($L$L, depth, $L)", helper, element, list ? ", index" : "", holder.isRendered() ? "null" : "target");
    }

    /** Later elements are offered what an earlier one took, so only one after the first can disagree. */
    private CodeBlock adoptGivens(Holder holder, String element) {
        List<String> givens = holder.givens();
        return IntStream.range(0, givens.size())
                .mapToObj(index -> {
                    CodeBlock taken = holder.nested().orElseThrow().given(element, index);
                    return (holder.getter().isList()
                                    ? Calls.statement(
                                            "$L &= index == 0 || $L == $L", holder.agrees(), givens.get(index), taken)
                                    : CodeBlock.of(""))
                            .toBuilder()
                                    .addStatement("$L = $L", givens.get(index), taken)
                                    .build();
                })
                .collect(CodeBlock.joining(""));
    }

    private CodeBlock put(Holder holder, String element, String array) {
        Slots slots = new Slots(unit);
        if (holder.content() instanceof Content.Scalar scalar) {
            Optional<CodeBlock> little = Optional.of(scalar)
                    .filter(Content.Scalar::swapped)
                    .map(each -> CodeBlock.of(
                            "$L != 0",
                            slots.load(slots.wire(), slots.orderSlot()).code()));
            return new Scalars(unit.scope(), little)
                    .write(
                            new NamedArray(unit.scope(), array, "start", 0),
                            Bits.alone(scalar.field()),
                            Expr.of(Primitive.LONG, "$L", element));
        }
        if (holder.content() instanceof Content.Varint varint) {
            return Calls.statement("$L", new VarintWrites(unit.scope(), varint).write(array, "start", "size", element));
        }
        // A checksum in an element's first byte could read as the terminator.
        boolean summed = holder.getter().extent().terminator().isPresent()
                && unit.protocol().hasChecksums(holder.content());
        return holder.nested()
                .map(nested -> Calls.statement("$L", nested.write(element, array, "start", Handover.NO_ADDRESSES)))
                .orElseGet(() -> Calls.statement(
                        "$T.wrap($L, start).copyFrom($L)$L",
                        holder.elementType(),
                        array,
                        element,
                        summed ? ".updateChecksums()" : ""));
    }

    private CodeBlock refuseMarks(Holder holder) {
        Extent extent = holder.getter().extent();
        Endings endings = new Endings(unit, holder.getter().span().orElseThrow());
        if (extent.terminator().isPresent()) {
            return refuse(
                    CodeBlock.of("$L[start] == (byte) $L", holder.rendering(), endings.terminator()),
                    nameOf(holder, " starts with " + endings.terminator() + ", which would end the list"));
        }
        return extent.until()
                .map(until -> {
                    CodeBlock last = CodeBlock.of("index == $L.size() - 1", holder.value());
                    return Calls.statement(
                                    "boolean ends = $L",
                                    endings.isLast(
                                            holder.rendering() + ", null", "start", "start + size", givensOf(holder)))
                            .toBuilder()
                            .add(refuse(
                                    CodeBlock.of("ends && index < $L.size() - 1", holder.value()),
                                    nameOf(holder, " would end the list, since " + until)))
                            .add(holder.tracksEnd() ? Calls.statement("$L = ends", holder.ended()) : CodeBlock.of(""))
                            .add(
                                    extent.isBounded()
                                            ? CodeBlock.of("")
                                            : refuse(
                                                    CodeBlock.of("!ends && $L", last),
                                                    nameOf(holder, " is the last, and so needs " + until)))
                            .build();
                })
                .orElse(CodeBlock.of(""));
    }

    private CodeBlock refuseTerminator(Holder holder) {
        String helper = unit.scope().define("""
                static void refuseTerminator(String part, byte[] content, int from, int size, int terminator) {
                    for (int index = 0; index < size; index++) {
                        if (content[from + index] == (byte) terminator) {
                            throw new IllegalStateException(part + " holds its own terminator, at index " + index);
                        }
                    }
                }""");
        return Calls.statement(
                "$L($S, $L, $L, $L, $L)",
                helper,
                "." + holder.getter().name(),
                holder.value(),
                holder.keepsArray() ? holder.from() : 0,
                holder.size(),
                new Endings(unit, holder.getter().span().orElseThrow()).terminator());
    }

    static List<CodeBlock> givensOf(Holder holder) {
        return holder.givens().stream().map(given -> CodeBlock.of("$L", given)).toList();
    }

    private CodeBlock ifSet(Holder holder, CodeBlock statements) {
        return holder.getter().isOptional() && !holder.getter().isList()
                ? Calls.onlyIf(
                        CodeBlock.of(
                                "$L", unit.presenceOf(holder.getter().part()).orElseThrow()),
                        statements)
                : statements;
    }

    private static CodeBlock nameOf(Holder holder, String then) {
        String name = "." + holder.getter().name();
        return holder.getter().isList()
                ? CodeBlock.of("$S + index + $S", name + "[", "]" + then)
                : CodeBlock.of("$S", name + then);
    }

    private static CodeBlock refuse(CodeBlock condition, CodeBlock why) {
        return Calls.guard(condition, IllegalStateException.class, "$L", why);
    }

    private String name(String verb, Holder holder) {
        return unit.scope()
                .name(
                        verb + Variables.capitalized(holder.getter().name()),
                        holder.getter().name());
    }
}

package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.api.GetterApi;
import dev.wirefield.processor.api.Method;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.variable.CopiedBlocks;
import dev.wirefield.processor.emit.variable.Givens;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Limits;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Getter;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A builder's constructor from any implementation. A view or a builder gives its numbers and text as bits, so that
 * reserved bits and unnamed codes survive; any other gives values.
 */
record Copying(Unit unit) {
    void add(CodeBlock constants) {
        VariableMessage message = unit.message();
        ClassName self = unit.builderOf(message.type());
        ClassName declared = unit.scope().type(message.type());
        unit.add("""
                /** Starts from a private copy of any implementation. */
                public $1L($2T source) { this(source, 0); }""", self.simpleName(), declared);
        CodeBlock parts = Holder.all(unit)
                .filter(holder -> !isCopiedAsBits(holder))
                .map(this::copyPart)
                .collect(CodeBlock.joining(""));
        unit.add(
                """
                private $1L($2T source, int depth) {
                    this();
                    if (depth >= $3L) {
                        throw new IllegalStateException($4S);
                    }
                    $5L
                    $6L
                }""",
                self.simpleName(),
                declared,
                Limits.VARIABLE_DEPTH,
                message.name() + " is nested more than " + Limits.VARIABLE_DEPTH + " deep",
                bySource(constants, parts),
                CodeBlock.of("$L$L", parts, statedBits(self)));
    }

    private CodeBlock bySource(CodeBlock constants, CodeBlock parts) {
        ClassName accessor = unit.accessorOf(unit.message().type());
        CodeBlock fromView = fromView().toBuilder().add(constants).build();
        CodeBlock fromBuilder = fromBuilder();
        if (fromBuilder.isEmpty()) {
            return CodeBlock.of(
                    "$L$L",
                    parts.isEmpty() ? Calls.statement("$T.requireNonNull(source, $S)", Objects.class, "source") : "",
                    Calls.onlyIf(CodeBlock.of("source instanceof $T view", accessor), fromView));
        }
        CodeBlock tags =
                unit.message().memberships().stream().map(new Tags(unit)::hold).collect(CodeBlock.joining(""));
        return Template.of(
                """
                if (source instanceof $1T view) {
                    $2L
                } else if (source instanceof $3T other) {
                    $4L
                } else {
                    $5L
                }
                """,
                accessor,
                fromView,
                unit.builderOf(unit.message().type()),
                fromBuilder,
                CodeBlock.of("$L$L", fromValues(), tags));
    }

    private boolean isCopied(Part part) {
        return new CopiedBlocks(unit.message()).includes(part);
    }

    private boolean isCopiedAsBits(Holder holder) {
        return !holder.isSpan()
                || holder.getter().isNumber()
                || holder.content() instanceof Content.Text
                || holder.content().converter().isPresent()
                || unit.api().of(holder.getter()).hasRaw();
    }

    private CodeBlock fromView() {
        Slots slots = new Slots(unit);
        CodeBlock.Builder body = CodeBlock.builder();
        if (unit.message().layout().isEmpty()) {
            body.addStatement("view.$$requireWhole()");
        }
        List<VariableMessage.Given> givens = unit.message().givens();
        for (int index = 0; index < givens.size(); index++) {
            VariableMessage.Given given = givens.get(index);
            CodeBlock value = given.field().enumerated().isPresent()
                    ? CodeBlock.of("view.$LRaw()", given.field().name())
                    : new Givens(unit)
                            .toLong(
                                    given,
                                    CodeBlock.of("view.$L()", given.field().name()));
            body.add(slots.store(Slots.SET, slots.ofGiven(index), Expr.of(Primitive.LONG, "$L", value)));
        }
        for (int index = 0; index < unit.message().parts().size(); index++) {
            int part = index;
            CodeBlock bits = unit.part(part)
                    .match(
                            block -> isCopied(block) ? blockFromView(part, block) : CodeBlock.of(""),
                            span -> spanFromView(Holder.of(unit, part)),
                            padding -> CodeBlock.of(""),
                            slack -> CodeBlock.of(""));
            body.add(
                    bits.isEmpty() || unit.part(part).presence().isEmpty()
                            ? bits
                            : Calls.onlyIf(
                                    CodeBlock.of("view.$L().isPresent()", presenceGetter(part)),
                                    new Tags(unit).isSettable(part)
                                            ? bits.toBuilder()
                                                    .addStatement(
                                                            "$L = true",
                                                            unit.presenceOf(part)
                                                                    .orElseThrow())
                                                    .build()
                                            : bits));
        }
        return body.build();
    }

    /** A raw getter cannot throw for the bits that it finds. */
    private String presenceGetter(int part) {
        GetterApi api = unit.api().of(Holder.of(unit, part).getter());
        return api.rawGetter().orElse(api.declared()).name();
    }

    private CodeBlock blockFromView(int part, Part.Block block) {
        Slots slots = new Slots(unit);
        CodeBlock copy = Template.line(
                "System.arraycopy($L, 0, bytes, $L, $L)",
                unit.message().layout().isPresent() ? "view.toByteArray()" : "view.$bytesOf(" + part + ")",
                slots.ofPart(part),
                block.size());
        return block.swapped().isEmpty()
                ? copy
                : copy.toBuilder()
                        .add(Calls.onlyIf(
                                CodeBlock.of(
                                        "$L != 0",
                                        slots.load(Slots.SET, slots.orderSlot()).code()),
                                slots.swap(block, Slots.SET, CodeBlock.of("$L", slots.ofPart(part)))))
                        .build();
    }

    private CodeBlock spanFromView(Holder holder) {
        Getter getter = holder.getter();
        GetterApi api = unit.api().of(getter);
        if (!isCopiedAsBits(holder) || api.setter().isEmpty()) {
            return CodeBlock.of("");
        }
        if (getter.isList()) {
            return Template.of(
                    """
                    for (var cursor = view.$1L(); cursor.next(); ) {
                        $2L.append($3L);
                    }
                    """,
                    api.cursorInPackage(),
                    holder.value(),
                    Expr.of(api.rawType(), "cursor.getRaw()")
                            .cast(Primitive.LONG)
                            .code());
        }
        if (holder.keepsArray() || holder.content() instanceof Content.Text) {
            return CodeBlock.of(
                    "$1L = view.$$bytesOf($2L);\n$3L = $1L.length;\n", holder.value(), getter.part(), holder.size());
        }

        Slots slots = new Slots(unit);
        return slots.store(
                Slots.SET,
                slots.ofPart(getter.part()),
                Expr.of(
                        Primitive.LONG,
                        "view.$L()$L",
                        api.rawGetter().orElse(api.declared()).name(),
                        getter.isOptional() ? ".orElseThrow()" : ""));
    }

    private CodeBlock fromBuilder() {
        CodeBlock.Builder body = new Contents(unit).readKeptArrays("other").toBuilder();
        if (!unit.message().givens().isEmpty()
                || unit.message().parts().stream()
                        .anyMatch(part -> isCopied(part) || Slots.varintOf(part).isPresent())) {
            body.add(Template.line("System.arraycopy(other.bytes, 0, bytes, 0, bytes.length)"));
        }
        Holder.all(unit).filter(this::isCopiedAsBits).forEach(holder -> {
            if (new Tags(unit).isSettable(holder.getter().part())) {
                body.addStatement(
                        "$1L = other.$1L",
                        unit.presenceOf(holder.getter().part()).orElseThrow());
            }
            if (holder.isSpan() && holder.keepsArray()) {
                body.add(Template.of(
                        "$1L = Arrays.copyOfRange(other.$1L, other.$2L, other.$2L + other.$3L);\n$3L = other.$3L;\n",
                        holder.value(),
                        holder.from(),
                        holder.size()));
            } else if (holder.getter().isList()) {
                body.addStatement("other.$1L.forEach($1L::append)", holder.value());
            } else if (holder.isSpan() && !holder.getter().isNumber()) {
                body.addStatement("$1L = other.$1L.clone()", holder.value())
                        .addStatement("$1L = other.$1L", holder.size());
            }
        });
        return body.build();
    }

    private CodeBlock fromValues() {
        Stream<CodeBlock> givens = unit.message().givens().stream()
                .map(given -> new RecordCopying(unit)
                        .given(
                                given,
                                Calls.statement(
                                        "$L(source.$L())",
                                        unit.api().givenSetter(given).name(),
                                        given.field().name())));
        Stream<CodeBlock> getters = Holder.all(unit)
                .filter(holder -> isCopiedAsBits(holder)
                        && holder.getter().field().filter(Field::alias).isEmpty())
                .map(holder -> new RecordCopying(unit).getter(holder.getter(), copyPart(holder)));
        return unit.scope()
                .spread(
                        "copyValues",
                        Stream.concat(givens, getters)
                                .filter(copy -> !copy.isEmpty())
                                .toList(),
                        part -> part.addParameter(
                                unit.scope().type(unit.message().type()), "source"));
    }

    private CodeBlock copyPart(Holder holder) {
        Getter getter = holder.getter();
        Optional<Method> setter = unit.api().of(getter).setter();
        if (setter.isEmpty()) {
            return CodeBlock.of("");
        }
        String index = getter.isRepeated() ? "index" : "";
        CodeBlock read = CodeBlock.of("source.$L($L)", getter.name(), index);
        Function<Object, CodeBlock> set = value -> CodeBlock.of(
                "$L($L$L)", setter.get().name(), getter.isRepeated() ? "index, " : "", copyOf(holder, value));
        if (getter.isOptional()) {
            return Calls.statement("$L.ifPresent(value -> $L)", read, set.apply("value"));
        }
        CodeBlock copy = Calls.statement("$L", set.apply(read));
        boolean mayBeUnset =
                !getter.isList() && holder.nested().filter(Handover::isFamily).isPresent();
        return mayBeUnset
                ? Calls.onlyIf(
                        CodeBlock.of(
                                "!(source instanceof $T other) || other.$L != null",
                                unit.builderOf(unit.message().type()),
                                holder.value()),
                        copy)
                : getter.field().map(field -> Calls.forEachElement(field, copy)).orElse(copy);
    }

    private CodeBlock copyOf(Holder holder, Object value) {
        if (holder.nested().isEmpty()) {
            return CodeBlock.of(
                    holder.keepsArray() && holder.content().converter().isEmpty() ? "$L.clone()" : "$L", value);
        }
        Handover nested = holder.nested().get();
        return holder.getter().isList()
                ? CodeBlock.of(
                        "$L.stream().<$T>map(element -> $L).toList()",
                        value,
                        unit.scope().type(nested.message()),
                        nested.copy("element", "depth + 1"))
                : nested.copy(value, "depth + 1");
    }

    /** Inside a copy the enclosing message's values count, so that the user can change one in one place.  */
    private CodeBlock statedBits(ClassName self) {
        Tags tags = new Tags(unit);
        List<String> givens = unit.message().givens().stream()
                .map(given -> given.field().name())
                .toList();
        return tags.tracked().stream()
                .map(name -> Calls.statement(
                        "$1L = source instanceof $2T other ? other.$1L : $3L",
                        tags.statedBitsOf(name).orElseThrow(),
                        self,
                        givens.contains(name) ? "depth == 0 ? -1 : 0" : "0"))
                .collect(CodeBlock.joining(""));
    }
}

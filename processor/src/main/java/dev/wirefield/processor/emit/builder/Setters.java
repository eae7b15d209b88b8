package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.wirefield.processor.api.FieldApi;
import dev.wirefield.processor.api.GetterApi;
import dev.wirefield.processor.api.Method;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.code.Variables;
import dev.wirefield.processor.emit.codec.AvailableMethods;
import dev.wirefield.processor.emit.codec.Converters;
import dev.wirefield.processor.emit.codec.Texts;
import dev.wirefield.processor.emit.storage.Bits;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Equation;
import dev.wirefield.processor.model.variable.Getter;
import dev.wirefield.processor.model.variable.Operand;
import dev.wirefield.processor.model.variable.Term;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A builder's methods that change one getter. Each refuses before it changes anything. */
record Setters(Holder holder) {
    void add() {
        GetterApi api = unit().api().of(getter());
        if (api.setter().isEmpty()) {
            return;
        }
        if (getter().isList()) {
            addForList(api);
        } else if (holder.content() instanceof Content.Bytes) {
            addConverting(api);
            addForBytes(api);
        } else if (api.isConverted()) {
            addConverting(api);
            add(api.rawSetter(), "Sets %s unconverted.", store());
        } else {
            add(api.setter(), "Sets %s." + note(), store());
            api.rawSetter()
                    .ifPresent(raw -> add(
                            api.rawSetter(),
                            "Sets the bits of %s.",
                            storeBits(Numbers.of(unit(), holder.content()).rawBits())));
        }
        api.available()
                .ifPresent(field -> AvailableMethods.of(unit().codec(field.field()), field, true)
                        .forEach(unit()::add));
        api.clearer()
                .ifPresent(clear -> unit().add(unit().declare(
                                clear,
                                "Makes " + Docs.link(getter()) + (getter().isOptional() ? " absent." : " empty."))
                        .addCode(clear())
                        .addStatement("return this")));
    }

    private void addConverting(GetterApi api) {
        holder.content()
                .converter()
                .ifPresent(converter -> unit().add(
                                unit().declare(api.setter().orElseThrow(), "Sets " + Docs.link(getter()) + ".")
                                        .addStatement(
                                                "return $L($L)",
                                                api.rawSetter().orElseThrow().name(),
                                                new Converters(unit().scope(), unit().label(getter().name()), converter)
                                                        .encode(CodeBlock.of("value")))));
    }

    private String note() {
        return holder.nested().isPresent()
                ? " A builder is kept, and read when this one writes; anything else is copied now."
                : "";
    }

    private CodeBlock store() {
        Supplier<CodeBlock> number = () -> {
            Numbers numbers = Numbers.of(unit(), holder.content());
            Expr bits = numbers.bitsOver(() -> Expr.of(
                    FieldApi.rawType(numbers.field()),
                    getter().isOptional() ? "$L.orElse(0)" : "$L",
                    CodeBlock.of("$LRaw($L)", getter().name(), getter().isRepeated() ? "index" : "")));
            return numbers.check().toBuilder().add(storeBits(bits)).build();
        };
        return holder.content()
                .match(
                        scalar -> number.get(),
                        varint -> number.get(),
                        () -> CodeBlock.of(""),
                        this::storeText,
                        layout -> {
                            CodeBlock.Builder statements = CodeBlock.builder();
                            CodeBlock target = new Getters(holder).fixed(layout, statements);
                            return statements
                                    .addStatement("$L", holder.copyFixed(layout, target, "value"))
                                    .build();
                        },
                        nested -> Calls.statement(
                                "$L = $L",
                                holder.value(),
                                holder.nested().orElseThrow().keep("value")));
    }

    private CodeBlock storeBits(Expr bits) {
        Slots slots = new Slots(unit());
        return getter().field()
                .map(field -> Bits.alone(field).write(slots.part(Slots.SET, getter().part()), bits))
                .orElseGet(() -> slots.store(Slots.SET, slots.ofPart(getter().part()), bits));
    }

    private CodeBlock storeText(Content.Text text) {
        Texts texts = new Texts(unit().scope(), unit().label(getter().name()), text);
        if (getter().field().isEmpty()) {
            CodeBlock encode = CodeBlock.of(
                    "$1L = $2L;\n$3L = $1L.length;\n",
                    holder.value(),
                    texts.encode(CodeBlock.of("value")),
                    holder.size());
            return !texts.extendsAscii()
                    ? encode
                    : Template.of(
                            """
                            if ($1L(value)) {
                                $4L
                                $3L(value, $2L);
                                $5L = value.length();
                            } else {
                                $6L
                            }
                            """,
                            texts.isAscii(),
                            holder.value(),
                            texts.putAscii(),
                            Contents.grow(holder.value(), "value.length()"),
                            holder.size(),
                            encode);
        }
        return Calls.statement(
                        "byte[] text = $L",
                        texts.encode(
                                CodeBlock.of("value"), getter().field().get().byteCount()))
                .toBuilder()
                .add(putPadded("text", 0, "text.length", text.pad().orElseThrow()))
                .build();
    }

    /** Copies bytes of constant length into their block. */
    CodeBlock putBytes(Object source, Object from, Object length) {
        Field field = getter().field().orElseThrow();
        return holder.isExact()
                ? new ShortCopies(unit().scope())
                        .of(
                                source.toString(),
                                from,
                                Slots.SET,
                                new Slots(unit()).ofPart(getter().part()) + field.firstByte(),
                                field.byteCount())
                : putPadded(source, from, length, 0);
    }

    private CodeBlock putPadded(Object source, Object from, Object length, int pad) {
        Field field = getter().field().orElseThrow();
        String helper = unit().scope().define("""
                void putPadded(int at, int room, byte[] source, int from, int length, int pad) {
                    System.arraycopy(source, from, bytes, at, length);
                    Arrays.fill(bytes, at + length, at + room, (byte) pad);
                }""");
        return Calls.statement(
                "$L($L, $L, $L, $L, $L, $L)",
                helper,
                new Slots(unit()).ofPart(getter().part()) + field.firstByte(),
                field.byteCount(),
                source,
                from,
                length,
                pad);
    }

    private void addForBytes(GetterApi api) {
        String keeps = holder.keepsArray() ? " The array is kept, and read when this builder writes." : "";
        unit().add(unit().declare(
                        api.rawSetter().or(api::setter).orElseThrow(), "Sets " + Docs.link(getter()) + "." + keeps)
                .addStatement(
                        "return $L(value, 0, value.length)",
                        api.rangeSetter().orElseThrow().name()));
        CodeBlock.Builder body = Template.line("Objects.checkFromIndexSize(from, length, source.length)").toBuilder();
        getter().field()
                .ifPresent(field -> body.add(
                        holder.isExact()
                                ? Calls.guard(
                                        CodeBlock.of("length != $L", field.byteCount()),
                                        IllegalArgumentException.class,
                                        "$S + length",
                                        unit().label(field.name()) + " takes " + field.byteCount()
                                                + (field.byteCount() == 1 ? " byte" : " bytes") + ", not ")
                                : Texts.checkLength(
                                        unit().scope(),
                                        CodeBlock.of("$S", unit().label(field.name())),
                                        "length",
                                        field.byteCount())));
        body.add(
                holder.keepsArray()
                        ? CodeBlock.of(
                                "$L = source;\n$L = from;\n$L",
                                holder.value(),
                                holder.from(),
                                holder.isExact() ? "" : Calls.statement("$L = length", holder.size()))
                        : putBytes("source", "from", "length"));
        add(api.rangeSetter(), "Sets %s from part of an array." + keeps, body.build());
    }

    private void addForList(GetterApi api) {
        CodeBlock element = element(api);
        add(
                api.adder(),
                "Adds an element to %s." + note(),
                Calls.statement(
                        "$L.append($L)",
                        holder.value(),
                        holder.content().layout().isPresent() ? "value" : element));
        api.rawAdder()
                .ifPresent(raw -> add(
                        api.rawAdder(),
                        "Adds an element to %s by its bits.",
                        Calls.statement(
                                "$L.append($L)",
                                holder.value(),
                                Numbers.of(unit(), holder.content())
                                        .rawBits()
                                        .cast(Primitive.LONG)
                                        .code())));
        String helper = unit().scope()
                .define(
                        """
                        static $1T $2L($3T values) {
                            $1T kept = new ArrayList<>();
                            for ($4T value : values) {
                                kept.add($5L);
                            }
                            return kept;
                        }""",
                        ParameterizedTypeName.get(ClassName.get(List.class), holder.elementType()),
                        helperName("keep"),
                        unit().scope().type(api.valueType()),
                        unit().scope().type(holder.content().type()),
                        element);
        add(
                api.setter(),
                "Replaces the elements of %s.",
                Template.of("""
                        List<$1T> kept = $2L(value);
                        $3L.clear();
                        kept.forEach($3L::append);
                        """, holder.elementType(), helper, holder.value()));
    }

    /** What the list keeps of {@code value}. */
    private CodeBlock element(GetterApi api) {
        if (holder.content().number().isEmpty()) {
            return holder.nested()
                    .map(nested -> nested.keep("value"))
                    .orElseGet(() -> holder.copyFixed(
                            holder.content().layout().orElseThrow(),
                            CodeBlock.of("$T.allocate()", holder.elementType()),
                            "value"));
        }
        Numbers numbers = Numbers.of(unit(), holder.content());
        return CodeBlock.of(
                "$L(value)",
                unit().scope()
                        .define(
                                """
                                static long $1L($2T value) {
                                    $3L
                                    return $4L;
                                }""",
                                helperName("bitsOf"),
                                unit().scope()
                                        .type(api.adder()
                                                .orElseThrow()
                                                .parameters()
                                                .get(0)
                                                .type()),
                                numbers.check(),
                                numbers.bits().code()));
    }

    private CodeBlock clear() {
        Tags tags = new Tags(unit());
        CodeBlock.Builder body = CodeBlock.builder();
        if (getter().isList()) {
            body.addStatement("$L.clear()", holder.value());
        } else if (getter().isNumber()) {
            body.add(storeBits(Expr.hex(
                    getter().field().map(field -> field.presetBits().orElse(0)).orElse(0L), true)));
        } else if (holder.isSpan() && (holder.keepsArray() || holder.content() instanceof Content.Text)) {
            body.add(
                            holder.keepsArray()
                                    ? CodeBlock.of("$L = new byte[0];\n$L = 0;\n", holder.value(), holder.from())
                                    : CodeBlock.of(""))
                    .addStatement("$L = 0", holder.size());
        }
        getter().holder().presence().ifPresent(presence -> {
            body.addStatement("$L = false", unit().presenceOf(getter().part()).orElseThrow())
                    .add(tags.markStated(getter().name(), false));
            presence.stated().flatMap(Term::against).ifPresent(term -> body.add(tags.state(term)));
            unit().message().equations().stream()
                    .filter(equation -> equation.part() == getter().part())
                    .flatMap(Equation::solutions)
                    .map(Equation.Solution::target)
                    .filter(target -> target.source() != Operand.Source.NESTED)
                    .distinct()
                    .forEach(length -> body.add(new Slots(unit()).write(length, Slots.SET, Optional.empty(), 0)));
        });
        return body.build();
    }

    private void add(Optional<Method> method, String doc, CodeBlock body) {
        Tags tags = new Tags(unit());
        unit().add(unit().declare(method.orElseThrow(), doc.replace("%s", Docs.link(getter())))
                .addCode(body)
                .addCode(tags.markStated(getter().name(), true))
                .addCode(tags.include(getter().part()))
                .addStatement("return this"));
    }

    private String helperName(String verb) {
        return unit().scope().name(verb + Variables.capitalized(getter().name()), getter().name());
    }

    private Unit unit() {
        return holder.unit();
    }

    private Getter getter() {
        return holder.getter();
    }
}

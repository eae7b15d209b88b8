package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.wirefield.processor.api.GetterApi;
import dev.wirefield.processor.api.Method;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.codec.Codec;
import dev.wirefield.processor.emit.codec.Converters;
import dev.wirefield.processor.emit.codec.Texts;
import dev.wirefield.processor.emit.storage.Bits;
import dev.wirefield.processor.emit.variable.Optionals;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.variable.Getter;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A builder's implementation of one getter. It gives what was set; what is filled in comes from a build. */
record Getters(Holder holder) {
    void add() {
        GetterApi api = unit().api().of(getter());
        boolean filledIn = api.setter().isEmpty()
                && (getter().isOptional() || unit().message().isDetermined(getter().name()));
        Optional<CodeBlock> present = unit().presenceOf(getter().part()).map(flag -> CodeBlock.of("$L", flag));
        BiFunction<Method, Function<CodeBlock.Builder, CodeBlock>, CodeBlock> body = (method, value) -> {
            if (filledIn) {
                return Calls.statement("return build().$L($L)", method.name(), getter().isRepeated() ? "index" : "");
            }
            CodeBlock.Builder statements = CodeBlock.builder();
            CodeBlock result = value.apply(statements);
            return new Optionals(unit(), method).returning(present, statements.build(), result);
        };
        MethodSpec.Builder method = unit().scope().declare(api.declared()).addAnnotation(Override.class);
        if (!getter().isOptional()
                && !getter().isList()
                && (holder.nested().isPresent() || holder.content().layout().isPresent())) {
            method.returns(holder.elementType());
        }
        unit().add(method.addCode(body.apply(
                api.declared(),
                statements -> holder.content()
                        .converter()
                        .map(converter -> new Converters(unit().scope(), unit().label(getter().name()), converter)
                                .decode(value(statements)))
                        .orElseGet(() -> value(statements)))));
        api.rawGetter()
                .ifPresent(raw -> unit().add(unit().declare(raw, "Returns the bits of " + Docs.link(getter()) + ".")
                        .addCode(body.apply(
                                raw,
                                statements -> api.isConverted()
                                        ? value(statements)
                                        : bits(
                                                        api.rawType(),
                                                        holder.content()
                                                                .number()
                                                                .orElseThrow()
                                                                .encoding()
                                                                .signed(),
                                                        statements)
                                                .code()))));
    }

    private CodeBlock value(CodeBlock.Builder statements) {
        if (getter().isList()) {
            return holder.content()
                    .number()
                    .map(field -> {
                        Codec codec = unit().codec(field);
                        // An enum's table, and the helper of an encoding, may take more bits than this list has.
                        boolean wide = field.enumerated().isPresent()
                                || !field.encoding().isBinary();
                        Primitive type = wide ? Primitive.LONG : codec.bitsType();
                        return CodeBlock.of(
                                "$L.stream().map(bits -> $L).toList()",
                                holder.value(),
                                codec.decode(Expr.of(type, "bits.$LValue()", type.keyword())));
                    })
                    .orElseGet(() -> holder.nested().isPresent()
                            ? Template.of("List.copyOf($L)", holder.value())
                            : CodeBlock.of(
                                    "$L.stream().<$T>map(view -> $T.wrap(view.toByteArray())).toList()",
                                    holder.value(),
                                    unit().scope().type(holder.content().type()),
                                    holder.elementType()));
        }
        Function<Field, CodeBlock> number = field -> {
            Codec codec = unit().codec(field);
            return codec.decode(bits(codec.bitsType(), codec.extendsSign(), statements));
        };
        return holder.content()
                .match(
                        scalar -> number.apply(scalar.field()),
                        varint -> number.apply(varint.field()),
                        () -> bytes(statements),
                        text -> new Texts(unit().scope(), unit().label(getter().name()), text)
                                .decode(
                                        holder.isSpan()
                                                ? Template.of("Arrays.copyOf($L, $L)", holder.value(), holder.size())
                                                : inBlock(),
                                        text.pad()),
                        layout -> fixed(layout, statements),
                        nested -> {
                            if (unit().isFamily(nested) && !getter().isOptional()) {
                                statements.add(Calls.guard(
                                        CodeBlock.of("$L == null", holder.value()),
                                        IllegalStateException.class,
                                        "$S",
                                        unit().label(getter().name()) + " is not set"));
                            }
                            return CodeBlock.of("$L", holder.value());
                        });
    }

    /** A live view of the builder's own copy. */
    CodeBlock fixed(Layout layout, CodeBlock.Builder statements) {
        return getter().field()
                .map(field -> CodeBlock.of(
                        "$T.wrap(bytes, $L)",
                        unit().accessorOf(layout.type()),
                        new Slots(unit())
                                .part(Slots.SET, getter().part())
                                .atElement(field, statements)
                                .index(field.firstByte())))
                .orElseGet(() -> CodeBlock.of("$L", holder.value()));
    }

    private CodeBlock bytes(CodeBlock.Builder statements) {
        if (holder.isSpan()) {
            return Template.of("Arrays.copyOfRange($1L, $2L, $2L + $3L)", holder.value(), holder.from(), holder.size());
        }
        statements.add(holder.keepsArray() ? new Contents(unit()).readKeptArrays("this") : CodeBlock.of(""));
        return inBlock();
    }

    private CodeBlock inBlock() {
        Field field = getter().field().orElseThrow();
        int start = new Slots(unit()).ofPart(getter().part());
        return Template.of("Arrays.copyOfRange(bytes, $L, $L)", start + field.firstByte(), start + field.endByte());
    }

    private Expr bits(Primitive type, boolean signed, CodeBlock.Builder statements) {
        Slots slots = new Slots(unit());
        return getter().field()
                .map(field -> Bits.alone(field).read(slots.part(Slots.SET, getter().part()), type, signed, statements))
                .orElseGet(() ->
                        slots.load(Slots.SET, slots.ofPart(getter().part())).cast(type));
    }

    private Unit unit() {
        return holder.unit();
    }

    private Getter getter() {
        return holder.getter();
    }
}

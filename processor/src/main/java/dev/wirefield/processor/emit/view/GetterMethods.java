package dev.wirefield.processor.emit.view;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.api.FieldApi;
import dev.wirefield.processor.api.GetterApi;
import dev.wirefield.processor.api.Method;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.codec.AvailableMethods;
import dev.wirefield.processor.emit.codec.Codec;
import dev.wirefield.processor.emit.storage.Bits;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Java;
import dev.wirefield.processor.emit.variable.Optionals;
import dev.wirefield.processor.emit.variable.Scalars;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Getter;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** A view's methods for one getter. */
record GetterMethods(Unit unit, Getter getter) {
    private static final int LONGEST_SHORT_COPY = 16;

    void add() {
        GetterApi api = unit.api().of(getter);
        Values values = new Values(unit, getter);
        addGetter(api, values);
        api.rawGetter().ifPresent(raw -> {
            CodeBlock.Builder statements = CodeBlock.builder();
            CodeBlock bits = api.isConverted()
                    ? values.unconverted(statements)
                    : values.bits(
                                    api.rawType(),
                                    getter.content()
                                            .number()
                                            .orElseThrow()
                                            .encoding()
                                            .signed(),
                                    statements)
                            .code();
            unit.add(unit.declare(raw, "Returns the bits of " + link() + ".")
                    .addCode(new Optionals(unit, raw).returning(present(), statements.build(), bits)));
        });
        api.inPlace().ifPresent(this::addSetters);
        addBytes(api, values);
        addPlace(api, values);
        if (getter.isList()) {
            CursorClass cursor = new CursorClass(values.items());
            cursor.add();
            MethodSpec.Builder method = MethodSpec.methodBuilder(api.cursorInPackage())
                    .returns(ClassName.get("", cursor.name()))
                    .addStatement("return $L", cursor.create());
            unit.add(
                    api.cursor().isEmpty()
                            ? method
                            : method.addModifiers(Modifier.PUBLIC)
                                    .addJavadoc(Docs.of("Returns a cursor before the first of " + link() + ".")));
        }
    }

    private void addGetter(GetterApi api, Values values) {
        MethodSpec.Builder declared = unit.scope().declare(api.declared()).addAnnotation(Override.class);
        CodeBlock.Builder statements = CodeBlock.builder();
        if (!getter.isOptional()) {
            CodeBlock value = values.value(statements);
            unit.add(declared.returns(viewType(api)).addCode(statements.build()).addStatement("return $L", value));
            return;
        }
        String flag = unit.presenceOf(getter.part()).orElseThrow();
        // Past a cut the flag stays set, though nothing says whether the part is there.
        CodeBlock located =
                Calls.statement("$L($L, 0)", new Extracts(unit).there(), new Positions(unit).startOf(getter.part()));
        statements.add(new Faults(unit).requirePresent(flag, getter.name()));
        if (getter.span().isPresent() && (getter.isList() || getter.content() instanceof Content.Bytes)) {
            statements.add(located);
        }
        CodeBlock value = values.value(statements);
        String plain =
                api.orThrow().map(Method::name).orElseGet(() -> unit.scope().freshName(getter.name() + "OrThrow"));
        MethodSpec.Builder orThrow = api.orThrow()
                .map(method -> unit.declare(
                        method,
                        "Returns " + link()
                                + " itself, or throws {@link java.util.NoSuchElementException} if it is absent."))
                .orElseGet(() -> MethodSpec.methodBuilder(plain).addModifiers(Modifier.PRIVATE));
        unit.add(declared.addCode(new Optionals(unit, api.declared())
                .returning(present(), CodeBlock.of(""), CodeBlock.of("$L()", plain))));
        unit.add(orThrow.returns(viewType(api)).addCode(statements.build()).addStatement("return $L", value));
        api.presence()
                .ifPresent(has -> unit.add(unit.declare(has, "Returns whether " + link() + " is there.")
                        .addCode(Calls.onlyIf(CodeBlock.of("$L", flag), located))
                        .addStatement("return $L", flag)));
    }

    /** A nested message has its accessor's type. */
    private TypeName viewType(GetterApi api) {
        return getter.content()
                .layout()
                .<TypeName>map(layout -> unit.accessorOf(layout.type()))
                .or(() -> getter.content().variable().map(nested -> new Handover(unit, nested).viewType()))
                .filter(type -> !getter.isList())
                .orElseGet(() -> unit.scope().type(api.valueType()));
    }

    private void addSetters(FieldApi api) {
        Field field = api.field();
        Codec codec = unit.codec(field);
        Positions positions = new Positions(unit);
        Scalars scalars = new Scalars(unit.scope(), positions.little(((Content.Scalar) getter.content()).swapped()));
        Function<Expr, CodeBlock> write =
                bits -> scalars.write(positions.guarded(getter.part()), Bits.alone(field), bits).toBuilder()
                        .addStatement("return this")
                        .build();
        Method setter = api.setter().orElseThrow();
        unit.add(unit.declare(setter, "Sets " + link() + " in place.", codec.setterNote())
                .addCode(write.apply(codec.update(CodeBlock.of("value"), codec::currentBits))));
        AvailableMethods.of(codec, api, false).forEach(unit::add);
        api.exactSetter()
                .ifPresent(exact -> unit.add(unit.declare(
                                exact,
                                "Sets " + link()
                                        + ", or throws {@link IllegalArgumentException} if the value does not fit.")
                        .addCode(codec.checkFits())
                        .addStatement("return $L", Calls.own(setter.name(), field, CodeBlock.of("value")))));
        api.rawSetter()
                .ifPresent(raw -> unit.add(unit.declare(raw, "Sets the bits of " + link() + ".")
                        .addCode(write.apply(Expr.of(FieldApi.rawType(field), "value")))));
    }

    private void addBytes(GetterApi api, Values values) {
        Extracts extracts = new Extracts(unit);
        api.view()
                .ifPresent(view -> unit.add(unit.declare(
                                view,
                                "Returns a live buffer over " + link()
                                        + (getter.isOptional() ? ", which is empty if that is absent." : "."))
                        .addStatement(
                                "return $L",
                                Java.of(Primitive.INT, "$L($L)", extracts.slice(), values.range())
                                        .onlyIf(unit.presenceOf(getter.part()), Template.of("ByteBuffer.allocate(0)"))
                                        .code())));
        api.copyTo().ifPresent(copy -> {
            CodeBlock copying = getter.field()
                    .map(Field::byteCount)
                    .filter(size -> size >= 1 && size <= LONGEST_SHORT_COPY)
                    .map(size -> extracts.copyShort(values.start(), size))
                    .orElseGet(() -> Calls.statement("$L($L, target, at)", extracts.copyInto(), values.range()));
            unit.add(unit.declare(copy, "Copies " + link() + " into {@code target}, from index {@code at}.")
                    .addCode(present().map(flag -> Calls.onlyIf(flag, copying)).orElse(copying))
                    .addStatement("return this"));
        });
    }

    private void addPlace(GetterApi api, Values values) {
        Extracts extracts = new Extracts(unit);
        Optional<String> there = unit.presenceOf(getter.part());
        api.offsetOf().ifPresent(offset -> {
            boolean skips = getter.isOptional()
                    && getter.field().filter(field -> field.firstByte() > 0).isPresent();
            Java start = Java.of(Primitive.INT, "$L", values.start())
                    .onlyIf(there.filter(flag -> skips), new Positions(unit).startOf(getter.part()));
            unit.add(unit.declare(
                            offset,
                            "Returns where " + link() + (getter.isOptional() ? " starts or would start" : " starts")
                                    + ", in bytes from this message's start.")
                    .addStatement("return $L($L, 0) - offset", extracts.there(), start.code()));
        });
        api.sizeOf()
                .ifPresent(size -> unit.add(unit.declare(
                                size,
                                "Returns the bytes that " + link() + " takes"
                                        + (getter.extent().terminator().isPresent() ? ", with its terminator." : "."))
                        .addStatement(
                                "return $L",
                                Java.of(
                                                Primitive.INT,
                                                "$1L($2L) - $1L($3L)",
                                                extracts.seen(),
                                                values.end(),
                                                values.start())
                                        .onlyIf(
                                                there.filter(
                                                        flag -> getter.field().isPresent()),
                                                0)
                                        .code())));
    }

    private Optional<CodeBlock> present() {
        return unit.presenceOf(getter.part()).map(flag -> CodeBlock.of("$L", flag));
    }

    private String link() {
        return Docs.link(getter);
    }
}

package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.codec.Codec;
import dev.wirefield.processor.emit.codec.EnumTables;
import dev.wirefield.processor.emit.storage.Bits;
import dev.wirefield.processor.emit.storage.Place;
import dev.wirefield.processor.emit.storage.Storage;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.FieldApi;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** The methods of one scalar field, in the accessor and in {@code XFields}. */
final class ScalarMethods {
    private static final CodeBlock VALUE = CodeBlock.of("value");

    private final Field field;
    private final FieldApi api;
    private final Scope scope;
    private final Codec codec;
    private final TypeName rawType;

    ScalarMethods(Field field, Scope scope, EnumTables enums) {
        this.field = field;
        this.api = field.api();
        this.scope = scope;
        this.codec = Codec.of(field, scope.label(field), scope, enums);
        this.rawType = JavaTypes.of(codec.bitsType());
    }

    void addTo(Accessor accessor) {
        accessor.addToViews(
                accessor.getter(field, codec.type(), ""),
                place -> api.hasRaw() ? decoded(Calls.own(api.rawGetter(), field)) : read(place, codec::decode));
        if (api.hasSetter()) {
            MethodSpec.Builder setter =
                    writer(accessor, api.setter(), codec.setterType()).addJavadoc(doc("Sets", codec.setterNote()));
            if (api.hasRaw()) {
                accessor.addToViews(
                        setter,
                        place -> Calls.statement(
                                "return $L",
                                Calls.own(
                                        api.rawSetter(),
                                        field,
                                        codec.encode(VALUE).code())));
            } else {
                accessor.addWriter(setter, place -> Bits.writeComputed(place, field, codec.encode(VALUE)));
            }
        }
        if (api.hasExactSetter()) {
            accessor.addFinal(writer(accessor, api.exactSetter(), codec.setterType())
                    .addJavadoc(doc("Sets", "Throws {@link IllegalArgumentException} if the value does not fit."))
                    .addCode(codec.exactSetter()));
        }
        if (api.hasRaw()) {
            accessor.addToViews(
                    Calls.withIndex(MethodSpec.methodBuilder(api.rawGetter()), field)
                            .addJavadoc(doc("Returns the bits of", ""))
                            .addModifiers(Modifier.PUBLIC)
                            .returns(rawType),
                    place -> read(place, Expr::code));
            accessor.addWriter(
                    writer(accessor, api.rawSetter(), rawType).addJavadoc(doc("Sets the bits of", "")), this::writeRaw);
        }
    }

    /** {@code checkOffset} guards the one case that the storage's own bounds miss: a small negative offset. */
    List<MethodSpec> statics(Storage storage, Supplier<CodeBlock> checkOffset) {
        Place place = Place.atOffset(scope, storage);
        MethodSpec.Builder getter = staticMethod(api.getter(), storage)
                .addJavadoc(staticDoc("Reads", ""))
                .returns(codec.type());
        if (!api.hasRaw()) {
            getter.addCode(guard(place, false, checkOffset)).addCode(read(place, codec::decode));
            return api.hasSetter()
                    ? List.of(
                            getter.build(),
                            staticSetter(storage)
                                    .addCode(guard(place, true, checkOffset))
                                    .addCode(Bits.writeComputed(place, field, codec.encode(VALUE)))
                                    .build())
                    : List.of(getter.build());
        }
        return List.of(
                getter.addCode(decoded(staticCall(api.rawGetter(), storage))).build(),
                staticSetter(storage)
                        .addStatement(staticCall(
                                api.rawSetter(), storage, codec.encode(VALUE).code()))
                        .build(),
                staticMethod(api.rawGetter(), storage)
                        .addJavadoc(staticDoc("Reads the bits of", ""))
                        .returns(rawType)
                        .addCode(guard(place, false, checkOffset))
                        .addCode(read(place, Expr::code))
                        .build(),
                staticMethod(api.rawSetter(), storage)
                        .addJavadoc(staticDoc("Sets the bits of", ""))
                        .addParameter(rawType, "value")
                        .addCode(guard(place, true, checkOffset))
                        .addCode(writeRaw(place))
                        .build());
    }

    private CodeBlock guard(Place place, boolean writing, Supplier<CodeBlock> checkOffset) {
        return Bits.startsAtOffset(place, field, writing) ? CodeBlock.of("") : checkOffset.get();
    }

    private CodeBlock read(Place place, Function<Expr, CodeBlock> result) {
        CodeBlock.Builder body = CodeBlock.builder();
        Expr bits = Bits.read(place, field, codec.bitsType(), codec.extendsSign(), body);
        return body.addStatement("return $L", result.apply(bits)).build();
    }

    private CodeBlock decoded(CodeBlock rawCall) {
        return Calls.statement("return $L", codec.decode(Expr.of(codec.bitsType(), "$L", rawCall)));
    }

    private CodeBlock writeRaw(Place place) {
        return Bits.write(place, field, Expr.of(codec.bitsType(), "value"));
    }

    private MethodSpec.Builder writer(Accessor accessor, String name, TypeName type) {
        return Calls.withIndex(accessor.fluent(name), field).addParameter(type, "value");
    }

    private MethodSpec.Builder staticMethod(String name, Storage storage) {
        return Calls.withIndex(storage.asParameters(MethodSpec.methodBuilder(name)), field)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC);
    }

    private MethodSpec.Builder staticSetter(Storage storage) {
        return staticMethod(api.setter(), storage)
                .addJavadoc(staticDoc("Sets", codec.setterNote()))
                .addParameter(codec.setterType(), "value");
    }

    private CodeBlock staticCall(String name, Storage storage, CodeBlock... arguments) {
        CodeBlock rest = Calls.indexed(field, arguments);
        return CodeBlock.of("$L($L, offset$L$L)", name, storage.name(), rest.isEmpty() ? "" : ", ", rest);
    }

    private CodeBlock doc(String action, String note) {
        return Docs.about(action + " " + Docs.link(field), field, note);
    }

    private CodeBlock staticDoc(String action, String note) {
        return Docs.about(action + " {@code " + field.name() + "}", field, note);
    }
}

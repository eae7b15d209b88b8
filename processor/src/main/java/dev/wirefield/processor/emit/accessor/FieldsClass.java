package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.codec.EnumTables;
import dev.wirefield.processor.emit.storage.Storage;
import dev.wirefield.processor.emit.storage.Storages;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Primitive;
import java.util.LinkedHashMap;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** {@code XFields}: the scalar getters and setters as static methods. */
final class FieldsClass {
    private FieldsClass() {}

    static TypeSpec of(Scope scope, EnumTables enums) {
        Layout layout = scope.layout();
        TypeSpec.Builder type = AccessorSources.topLevel(layout.type().fields())
                .addModifiers(Modifier.FINAL)
                .addJavadoc(Docs.of(
                        "The scalar fields of {@link "
                                + String.join(".", layout.type().simpleNames()) + "} as static methods, which"
                                + " never allocate. {@link "
                                + layout.type().accessor().simpleName() + "} has the"
                                + " diagram.",
                        "{@code offset} is the index of the message's first byte. If it is negative, or the field lies"
                                + " outside the storage, a method throws {@link IndexOutOfBoundsException} and writes"
                                + " nothing."));
        for (Field field : layout.fields()) {
            if (field.kind() instanceof Kind.Scalar) {
                ScalarMethods methods = new ScalarMethods(field, scope, enums);
                Storages.of(layout).stream()
                        .flatMap(storage -> methods.statics(storage, () -> checkOffset(scope, storage)).stream())
                        .collect(Collectors.groupingBy(MethodSpec::name, LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .forEach(type::addMethods);
            }
        }
        scope.addTo(type, false);
        return type.addTypes(enums.classes()).build();
    }

    private static CodeBlock checkOffset(Scope scope, Storage storage) {
        Primitive type = storage.offsetType();
        String helper = scope.helper(
                "checkOffset",
                type.keyword(),
                method -> method.addParameter(JavaTypes.of(type), "offset")
                        .beginControlFlow("if (offset < 0)")
                        .addStatement(
                                "throw new $T($S + offset)",
                                IndexOutOfBoundsException.class,
                                scope.layout().name() + " cannot start at offset ")
                        .endControlFlow());
        return Calls.statement("$L(offset)", helper);
    }
}

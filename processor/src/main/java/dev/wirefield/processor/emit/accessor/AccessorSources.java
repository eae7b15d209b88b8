package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.emit.SourceFile;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.codec.EnumTables;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.plan.Flattened;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The two source files of a layout. */
public final class AccessorSources {
    private AccessorSources() {}

    /** {@code packageDeclares} is as for {@link SourceFile#of}. */
    public static List<SourceFile> of(Layout layout, Predicate<String> packageDeclares) {
        Optional<Flattened> flattened = Flattened.of(layout);
        Scope fieldsScope = new Scope(layout);
        EnumTables enums = new EnumTables(
                fieldsScope,
                flattened.stream()
                        .flatMap(message -> message.parts().stream())
                        .map(Flattened.Part::field)
                        .toList());
        return Stream.of(AccessorClass.of(new Scope(layout), enums, flattened), FieldsClass.of(fieldsScope, enums))
                .map(type -> SourceFile.of(layout.type(), layout.type().packageName(), type, packageDeclares))
                .toList();
    }

    static TypeSpec.Builder topLevel(TypeRef name) {
        TypeSpec.Builder type = TypeSpec.classBuilder(name.simpleName())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        return name.isPublic() ? type.addModifiers(Modifier.PUBLIC) : type;
    }
}

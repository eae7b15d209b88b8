package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.storage.Place;
import dev.wirefield.processor.emit.storage.Storage;
import dev.wirefield.processor.emit.storage.Storages;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Layout;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/**
 * An accessor under construction: an abstract class, and a final subclass for each storage. Code that touches the
 * storage is repeated in each subclass, because the JIT keeps one type profile a method, and a method shared by all
 * storages would slow down for each once another had been used.
 */
final class Accessor {
    private final Scope scope;
    private final TypeSpec.Builder base;
    private final Map<Storage, TypeSpec.Builder> views = new LinkedHashMap<>();

    Accessor(Scope scope) {
        this.scope = scope;
        this.base = AccessorSources.topLevel(scope.layout().type().accessor())
                .addModifiers(Modifier.ABSTRACT)
                .addSuperinterface(JavaTypes.of(scope.layout().type()))
                .alwaysQualify(scope.layout().namespace().members().toArray(String[]::new));
        Storages.of(scope.layout()).forEach(storage -> views.put(storage, view(storage)));
    }

    private TypeSpec.Builder view(Storage storage) {
        return TypeSpec.classBuilder(viewName(storage))
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(scope.accessor())
                .addField(storage.type(), storage.name(), Modifier.PRIVATE, Modifier.FINAL)
                .addField(JavaTypes.of(storage.offsetType()), "offset", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(storage.asParameters(MethodSpec.constructorBuilder())
                        .addStatement("this.$1L = $1L", storage.name())
                        .addStatement("this.offset = offset")
                        .build());
    }

    Scope scope() {
        return scope;
    }

    Layout layout() {
        return scope.layout();
    }

    TypeSpec.Builder base() {
        return base;
    }

    String viewName(Storage storage) {
        return scope.name(storage.viewName());
    }

    /** Starts a public method that returns the accessor. */
    MethodSpec.Builder fluent(String name) {
        return MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC).returns(scope.accessor());
    }

    /** Starts the override of a field's getter, which inherits the user's Javadoc. */
    MethodSpec.Builder getter(Field field, TypeName type, String note) {
        return Calls.withIndex(MethodSpec.methodBuilder(field.name()), field)
                .addJavadoc(Docs.of(
                        "{@inheritDoc}", ("Position: " + field.position().description() + ". " + note).strip()))
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(type);
    }

    void addFinal(MethodSpec.Builder method) {
        base.addMethod(method.addModifiers(Modifier.FINAL).build());
    }

    /** Declares a method in the base class, and implements it for each storage. */
    void addToViews(MethodSpec.Builder declaration, Function<Place, CodeBlock> body) {
        MethodSpec signature = declaration.build();
        base.addMethod(declaration.addModifiers(Modifier.ABSTRACT).build());
        views.forEach((storage, view) -> view.addMethod(MethodSpec.methodBuilder(signature.name())
                .addAnnotation(Override.class)
                .addModifiers(signature.modifiers())
                .returns(signature.returnType())
                .addParameters(signature.parameters())
                .addCode(body.apply(Place.atOffset(scope, storage)))
                .build()));
    }

    /** As {@link #addToViews}, for a method that ends by returning {@code this}. */
    void addWriter(MethodSpec.Builder declaration, Function<Place, CodeBlock> body) {
        addToViews(
                declaration,
                place -> body.apply(place).toBuilder()
                        .addStatement("return this")
                        .build());
    }

    TypeSpec build() {
        scope.addTo(base, true);
        views.values().forEach(view -> base.addType(view.build()));
        return base.build();
    }
}

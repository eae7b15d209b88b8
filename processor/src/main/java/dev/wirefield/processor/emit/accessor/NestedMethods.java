package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.storage.Place;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Layout;

/** The methods of a nested message. */
final class NestedMethods {
    private NestedMethods() {}

    static void addTo(Accessor accessor, Field field, Layout nested) {
        ClassName type = accessor.scope().type(nested.type().accessor());
        accessor.addToViews(accessor.getter(field, type, "The result is a live view."), place -> {
            CodeBlock.Builder body = CodeBlock.builder();
            CodeBlock view = wrap(place, field, nested, body);
            return body.addStatement("return $L", view).build();
        });
        accessor.addWriter(
                Calls.withIndex(accessor.fluent(field.api().setter()), field)
                        .addJavadoc(Docs.of("Copies a message into " + Docs.link(field) + ": "
                                + field.position().description() + "."))
                        .addParameter(type, "value"),
                place -> Calls.statement("$L.copyFrom(value)", Calls.own(field.name(), field)));
    }

    static CodeBlock wrap(Place place, Field field, Layout nested, CodeBlock.Builder statements) {
        CodeBlock index = place.atElement(field, statements).index(field.firstByte());
        return CodeBlock.of(
                "$T.wrap($L)",
                place.scope().type(nested.type().accessor()),
                place.storage().wrapArguments(index, nested));
    }
}

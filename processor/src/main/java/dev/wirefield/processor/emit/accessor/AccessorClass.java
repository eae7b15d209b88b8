package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.codec.EnumTables;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.plan.Flattened;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** The order of an accessor's parts. */
final class AccessorClass {
    private AccessorClass() {}

    static TypeSpec of(Scope scope, EnumTables enums, Optional<Flattened> flattened) {
        Layout layout = scope.layout();
        Accessor accessor = new Accessor(scope);
        accessor.base()
                .addJavadoc(Docs.of(
                        "A live view of one {@link "
                                + String.join(".", layout.type().simpleNames()) + "}: " + layout.size()
                                + (layout.size() == 1 ? " byte" : " bytes")
                                + ", read and written in place. Setters return this view, and are not atomic.",
                        "Each row below is a " + layout.notation().orderName()
                                + " word, with its offset in the margin."))
                .addJavadoc("\n<pre>\n$L</pre>\n", Diagram.of(layout))
                .addField(FieldSpec.builder(int.class, "SIZE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .addJavadoc(Docs.of("The message's size in bytes."))
                        .initializer("$L", layout.size())
                        .build());
        Constants constants = new Constants(accessor, enums);
        Factories.addTo(accessor, constants);
        for (Field field : layout.fields()) {
            if (field.kind() instanceof Kind.Scalar) {
                new ScalarMethods(field, scope, enums).addTo(accessor);
            } else if (field.kind() instanceof Kind.Nested nested) {
                NestedMethods.addTo(accessor, field, nested.layout());
            } else if (field.kind() instanceof Kind.Text text) {
                TextMethods.addTo(accessor, field, text);
            } else {
                BytesMethods.addTo(accessor, field);
            }
        }
        accessor.addWriter(
                accessor.fluent("setAll")
                        .addJavadoc(Docs.of("Writes the whole message from any implementation. Reserved bits become"
                                + " zero, constants are set, and undeclared bits stay. An accessor gives its raw bits,"
                                + " so unnamed codes survive. If a value is refused, nothing is written."))
                        .addParameter(scope.type(layout.type()), "source"),
                place -> flattened
                        .map(message -> DirectSetAll.body(place, message, enums))
                        .orElseGet(() -> StagedSetAll.body(place, constants)));
        CopyMethods.addTo(accessor, constants);
        constants.addChecks();
        new PrintMethods(accessor, enums).add();
        return accessor.build();
    }
}

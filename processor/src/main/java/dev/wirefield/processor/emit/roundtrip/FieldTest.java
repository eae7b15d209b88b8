package dev.wirefield.processor.emit.roundtrip;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.FieldApi;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Layout;
import java.util.ArrayList;
import java.util.List;

/** Writes the test of one field, which hands each of its generated methods to the engine. */
final class FieldTest {
    /** A scaled field binds 17 methods, at about six constants each. */
    private static final int CONSTANTS = 120;

    private final Field field;
    private final FieldApi api;
    private final TriggerScope scope;
    private final ClassName accessor;
    private final ClassName statics;
    private final List<String> storages;

    FieldTest(Layout layout, Field field, TriggerScope scope, List<String> storages) {
        this.field = field;
        this.api = field.api();
        this.scope = scope;
        this.accessor = JavaTypes.of(layout.type().accessor());
        this.statics = JavaTypes.of(layout.type().fields());
        this.storages = storages;
    }

    /** No other method's name ends so, and no keyword does. */
    TestMethod method() {
        return new TestMethod(field.name() + "RoundTrips", body(), CONSTANTS);
    }

    private CodeBlock body() {
        if (field.kind() instanceof Kind.Nested nested) {
            return nested(nested.layout());
        }
        if (field.kind() instanceof Kind.Scalar) {
            return api.hasRaw() ? CodeBlock.of("$L$L", scalar(), raw()) : scalar();
        }
        CodeBlock plain = bind("accessor", api.getter(), api.setter());
        if (field.kind() instanceof Kind.Text) {
            return chain(CodeBlock.of("textField($S)", field.name()), List.of(plain));
        }
        return chain(
                CodeBlock.of("bytesField($S)", field.name()),
                List.of(plain, bind("range", api.setter()), bind("copy", api.copyTo()), bind("view", api.view())));
    }

    private CodeBlock scalar() {
        if (field.kind() instanceof Kind.Enumerated kind && !scope.sees(kind.type())) {
            return hiddenEnum();
        }
        List<CodeBlock> checks =
                everywhere(api.hasSetter() ? List.of(api.getter(), api.setter()) : List.of(api.getter()));
        if (api.hasExactSetter()) {
            checks.add(bind("exact", api.exactSetter()));
        }
        String start = field.kind() instanceof Kind.Enumerated ? "enumField" : "field";
        return chain(start(start, ValueTypes.ofSetter(field.kind())), checks);
    }

    private CodeBlock raw() {
        return chain(
                start("rawField", JavaTypes.of(api.rawType()).box()),
                everywhere(List.of(api.rawGetter(), api.rawSetter())));
    }

    /** A lambda may pass on a value of a type that it cannot name; a method reference to it would fail to link. */
    private CodeBlock hiddenEnum() {
        boolean indexed = field.repeat().isPresent();
        String index = indexed ? ", index" : "";
        List<CodeBlock> checks = new ArrayList<>();
        checks.add(
                CodeBlock.of("accessor((message$L) -> message.$L($L))", index, api.getter(), indexed ? "index" : ""));
        for (String storage : storages) {
            checks.add(CodeBlock.of(
                    "statics($1L, (storage, offset$2L) -> $3T.$4L(storage, offset$2L))",
                    storage,
                    index,
                    statics,
                    api.getter()));
        }
        return chain(start("field", ClassName.get(String.class)), checks);
    }

    private CodeBlock nested(Layout nested) {
        boolean indexed = field.repeat().isPresent();
        List<CodeBlock> checks = new ArrayList<>();
        if (scope.sees(nested.type())) {
            checks.add(CodeBlock.of(
                    "$L($T::$L, $T::toByteArray)",
                    indexed ? "indexedView" : "view",
                    accessor,
                    api.getter(),
                    JavaTypes.of(nested.type().accessor())));
        }
        checks.add(CodeBlock.of(
                indexed
                        ? "indexedCopy((target, to, source, from) -> target.$L(to, source.$L(from)))"
                        : "copy((target, source) -> target.$L(source.$L()))",
                api.setter(),
                api.getter()));
        return chain(CodeBlock.of("nestedField($S)", field.name()), checks);
    }

    private List<CodeBlock> everywhere(List<String> methods) {
        List<CodeBlock> checks = new ArrayList<>();
        checks.add(CodeBlock.of("accessor($L)", references(accessor, methods)));
        storages.forEach(storage -> checks.add(CodeBlock.of("statics($L, $L)", storage, references(statics, methods))));
        return checks;
    }

    private CodeBlock start(String method, TypeName type) {
        String indexed = field.repeat().isPresent() ? ".indexed()" : "";
        return CodeBlock.of("$L($S, $T.class)$L", method, field.name(), type, indexed);
    }

    private CodeBlock bind(String check, String... methods) {
        return CodeBlock.of("$L($L)", check, references(accessor, List.of(methods)));
    }

    private static CodeBlock references(ClassName owner, List<String> methods) {
        return methods.stream()
                .map(method -> CodeBlock.of("$T::$L", owner, method))
                .collect(CodeBlock.joining(", "));
    }

    private static CodeBlock chain(CodeBlock start, List<CodeBlock> checks) {
        return CodeBlock.builder()
                .addStatement("MESSAGE.$L\n.$L", start, CodeBlock.join(checks, "\n."))
                .build();
    }
}

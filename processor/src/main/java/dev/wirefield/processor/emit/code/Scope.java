package dev.wirefield.processor.emit.code;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * The private members of one generated class. Each is added when first used, so none is dead, under a name that none
 * of the user's can shadow.
 */
public final class Scope {
    /** Keeps each method far below the JVM's 64 KB. */
    private static final int STATEMENTS_PER_METHOD = 100;

    private final Layout layout;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, FieldSpec> constants = new LinkedHashMap<>();
    private final Map<String, MethodSpec> methods = new TreeMap<>();

    public Scope(Layout layout) {
        this.layout = layout;
        taken.addAll(layout.namespace().methods());
        taken.addAll(layout.namespace().members());
        taken.add(layout.type().simpleNames().get(0));
        layout.fields()
                .forEach(field -> field.userType()
                        .ifPresent(type -> taken.add(type.simpleNames().get(0))));
    }

    public Layout layout() {
        return layout;
    }

    /** A user's type, spelled out in full where an inherited member would hide it. */
    public ClassName type(TypeRef type) {
        String outermost = type.simpleNames().get(0);
        boolean hidden = layout.namespace().members().contains(outermost) || outermost.equals("SIZE");
        return hidden ? ClassName.get("", type.qualifiedName()) : JavaTypes.of(type);
    }

    public ClassName accessor() {
        return type(layout.type().accessor());
    }

    /** How errors at run time name a field. */
    public String label(Field field) {
        return layout.name() + "." + field.name();
    }

    /** The same free name each time that it is asked for. */
    public String name(String wanted) {
        return names.computeIfAbsent(wanted, this::freshName);
    }

    public String freshName(String wanted) {
        String name = wanted;
        for (int i = 2; !taken.add(name); i++) {
            name = wanted + i;
        }
        return name;
    }

    public String constant(TypeName type, String wanted, Supplier<CodeBlock> initializer) {
        String name = name(wanted);
        if (!constants.containsKey(name)) {
            // Asked for first, so that the constants it needs are initialized before it.
            CodeBlock value = initializer.get();
            constants.put(
                    name,
                    FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                            .initializer(value)
                            .build());
        }
        return name;
    }

    /** A private static method; those of one name and different {@code overload} keys are overloads. */
    public String helper(String wanted, String overload, Consumer<MethodSpec.Builder> definition) {
        return method(wanted, overload, method -> definition.accept(method.addModifiers(Modifier.STATIC)));
    }

    public String helper(String wanted, Consumer<MethodSpec.Builder> definition) {
        return helper(wanted, "", definition);
    }

    /** A private method. */
    public String method(String wanted, String overload, Consumer<MethodSpec.Builder> definition) {
        String name = name(wanted);
        String key = name + " " + overload;
        if (!methods.containsKey(key)) {
            MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE);
            definition.accept(method);
            methods.put(key, method.build());
        }
        return name;
    }

    /** The statements themselves, or calls to methods that hold them where they are too many for one. */
    public CodeBlock spread(String name, List<CodeBlock> statements, Consumer<MethodSpec.Builder> signature) {
        if (statements.size() <= STATEMENTS_PER_METHOD) {
            return CodeBlock.join(statements, "");
        }
        MethodSpec.Builder sample = MethodSpec.methodBuilder(name);
        signature.accept(sample);
        String arguments =
                sample.build().parameters().stream().map(ParameterSpec::name).collect(Collectors.joining(", "));
        CodeBlock.Builder calls = CodeBlock.builder();
        for (int from = 0; from < statements.size(); from += STATEMENTS_PER_METHOD) {
            List<CodeBlock> some = statements.subList(from, Math.min(statements.size(), from + STATEMENTS_PER_METHOD));
            String part = method(
                    name + "From" + from, "", signature.andThen(method -> method.addCode(CodeBlock.join(some, ""))));
            calls.addStatement("$L($L)", part, arguments);
        }
        return calls.build();
    }

    /** Adds the members, and silences the warnings that the user's own declarations would draw here. */
    public void addTo(TypeSpec.Builder type, boolean implementsLayout) {
        type.addFields(constants.values()).addMethods(methods.values());
        List<String> warnings = new ArrayList<>();
        if (layout.namespace().usesDeprecated()) {
            warnings.addAll(List.of("deprecation", "removal"));
        }
        if (implementsLayout && layout.namespace().serializable()) {
            warnings.add("serial");
        }
        if (!warnings.isEmpty()) {
            AnnotationSpec.Builder suppression = AnnotationSpec.builder(SuppressWarnings.class);
            warnings.forEach(warning -> suppression.addMember("value", "$S", warning));
            type.addAnnotation(suppression.build());
        }
    }
}

package dev.wirefield.processor.emit.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.api.Method;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.model.JavaType;
import dev.wirefield.processor.model.Namespace;
import dev.wirefield.processor.model.StorageKind;
import dev.wirefield.processor.model.TypeRef;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The members of one generated class that are not API. Each is added when first used, so none is dead, under a name
 * that none of the user's can shadow.
 */
public final class Scope {
    /** Keeps each method far below the JVM's 64 KB. */
    private static final int STATEMENTS_PER_METHOD = 100;

    private final TypeRef self;
    private final Set<String> hidden;
    private final Set<String> roots;
    private final @Nullable Scope home;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<TypeRef, ClassName> classNames = new HashMap<>();
    private final Map<List<Object>, String> keyed = new HashMap<>();
    private final Map<String, FieldSpec> numbers = new TreeMap<>();
    private final Map<String, FieldSpec> constants = new LinkedHashMap<>();
    private final Map<String, MethodSpec> methods = new TreeMap<>();

    private final Map<String, MethodSpec> initializers = new TreeMap<>();
    private final Map<String, MethodSpec> errors = new TreeMap<>();
    private final Map<String, TypeSpec> types = new TreeMap<>();
    private boolean holdsConstantsApart;
    private List<StorageKind> libraries = List.of();

    private Scope(TypeRef self, Set<String> hidden, Set<String> roots, @Nullable Scope home) {
        this.self = self;
        this.hidden = hidden;
        this.roots = roots;
        this.home = home;
    }

    /** A class that inherits nothing, and whose code may name the user's types {@code used}. */
    public static Scope of(TypeRef self, Namespace user, List<TypeRef> used) {
        Set<String> roots = used.stream()
                .filter(type -> !type.root().equals("java"))
                .flatMap(type -> Stream.of(type.root(), type.simpleNames().get(0)))
                .collect(Collectors.toSet());
        Scope scope = new Scope(self, Set.of(), roots, null);
        Stream.of(user.methods(), user.members(), roots).forEach(scope.taken::addAll);
        return scope;
    }

    /** A class that implements the user's interface, and keeps its static state in a nested class, which does not. */
    public static Scope standalone(TypeRef self, Namespace user, List<TypeRef> used, Set<StorageKind> storages) {
        Scope plain = of(self, user, used);
        Scope scope = new Scope(self, user.members(), plain.roots, null);
        scope.taken.addAll(plain.taken);
        scope.holdsConstantsApart = true;
        scope.libraries =
                storages.stream().filter(StorageKind::isLibrary).sorted().toList();
        return scope;
    }

    /** A class that keeps its static state in this one, and in which the names {@code hidden} mean something else. */
    public Scope client(TypeRef client, Set<String> hidden) {
        Scope scope = new Scope(client, hidden, roots, this);
        scope.taken.addAll(taken);
        return scope;
    }

    /** The libraries whose buffers the variable {@code buffer} may hold, beside the JDK's. */
    public List<StorageKind> libraries() {
        return libraries;
    }

    /** A method's text, in which the {@code buffer} that comes after {@code bytes} has this class's type for it. */
    public String withBufferType(String template) {
        return libraries.isEmpty()
                ? template
                : template.replace("byte[] bytes, ByteBuffer buffer", "byte[] bytes, Object buffer");
    }

    /** The class that holds this one's static state and shared helpers. */
    public Scope home() {
        return home == null ? this : home;
    }

    /** A user's type, spelled out in full where an inherited member would hide it. */
    public ClassName type(TypeRef type) {
        return classNames.computeIfAbsent(
                type,
                unused -> hidden.contains(type.simpleNames().get(0))
                        ? ClassName.get("", type.qualifiedName())
                        : JavaTypes.of(type));
    }

    public TypeName type(JavaType type) {
        if (type instanceof JavaType.Generic generic) {
            return ParameterizedTypeName.get(
                    type(generic.raw()), type(generic.argument()).box());
        }
        return type instanceof TypeRef declared ? type(declared) : JavaTypes.of(type);
    }

    /** Starts a public method. */
    public MethodSpec.Builder declare(Method method) {
        MethodSpec.Builder builder = MethodSpec.methodBuilder(method.name())
                .addModifiers(Modifier.PUBLIC)
                .returns(type(method.returns()));
        method.parameters().forEach(parameter -> builder.addParameter(type(parameter.type()), parameter.name()));
        return builder;
    }

    /** The name of a variable that hides none of the user's types from an expression. */
    public String variable(String wanted) {
        return roots.contains(wanted) ? variable(wanted + "_") : wanted;
    }

    /** The same free name each time that it is asked for. */
    public String name(String wanted) {
        return names.computeIfAbsent(wanted, this::freshName);
    }

    /** The same for things that want one name, and that {@code key} tells apart. A member may then ask for the result. */
    public String name(String wanted, Object key) {
        String name = keyed.computeIfAbsent(List.of(wanted, key), unused -> freshName(wanted));
        names.put(name, name);
        return name;
    }

    /** Keeps helpers clear of that name. */
    public void reserve(String name) {
        taken.add(name);
    }

    public String freshName(String wanted) {
        String name = wanted;
        for (int i = 2; !taken.add(name); i++) {
            name = wanted + i;
        }
        return name;
    }

    /** A private constant. Only a {@link #home} may have one. */
    public String constant(TypeName type, String wanted, Supplier<CodeBlock> initializer) {
        String name = name(wanted);
        if (!constants.containsKey(name)) {
            // Asked for first, so that the constants it needs are initialized before it.
            CodeBlock value = initializer.get();
            constants.put(
                    name,
                    FieldSpec.builder(type, name, Modifier.STATIC, Modifier.FINAL)
                            .addModifiers(accessOf(name))
                            .initializer(value)
                            .build());
        }
        return holdsConstantsApart ? name("Constants") + "." + name : name;
    }

    /** A private {@code int} that the compiler folds into its uses, so that it needs no initializing. */
    public String number(String wanted, String value, String doc) {
        String name = name(wanted);
        numbers.computeIfAbsent(
                name,
                unused -> FieldSpec.builder(int.class, name, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                        .addJavadoc(Docs.of(doc))
                        .initializer(Template.of(value))
                        .build());
        return name;
    }

    /** A constant of the {@link #home} that its client may read. */
    public CodeBlock sharedConstant(TypeName type, String wanted, Supplier<CodeBlock> initializer) {
        return inHome(home().constant(type, "$" + wanted, initializer));
    }

    /** A helper of the {@link #home} that its client may call. Its code belongs to that scope. */
    public CodeBlock shared(String wanted, String overload, Consumer<MethodSpec.Builder> definition) {
        return inHome(home().helper("$" + wanted, overload, definition));
    }

    /** A member of the {@link #home}, as this class must name it. */
    public CodeBlock inHome(String member) {
        return home == null ? CodeBlock.of("$L", member) : CodeBlock.of("$T.$L", type(home.self), member);
    }

    /** A private static method; those of one name and different {@code overload} keys are overloads. */
    public String helper(String wanted, String overload, Consumer<MethodSpec.Builder> definition) {
        return method(wanted, overload, method -> definition.accept(method.addModifiers(Modifier.STATIC)));
    }

    public String helper(String wanted, Consumer<MethodSpec.Builder> definition) {
        return helper(wanted, "", definition);
    }

    /** A private method, written out as for a {@link MethodTemplate}. Returns the name that it gets. */
    public String define(String text, Object... arguments) {
        MethodTemplate template = new MethodTemplate(withBufferType(text), arguments);
        return method(template.name(), template.parameters(), template::fill);
    }

    /** The same for a static method that only a failure reaches. Returns its name with that of the class that holds it. */
    public String defineError(String text, Object... arguments) {
        MethodTemplate template = new MethodTemplate(withBufferType(text), arguments);
        String name = name(template.name());
        errors.computeIfAbsent(name, unused -> {
            MethodSpec.Builder method = MethodSpec.methodBuilder(name);
            template.fill(method);
            return method.build();
        });
        return name("Errors") + "." + name;
    }

    /** The same, for one that only the values of constants call. */
    public String initializer(String text, Object... arguments) {
        MethodSpec method = MethodTemplate.of(text, arguments);
        String name = name(method.name());
        initializers.putIfAbsent(
                name,
                method.toBuilder()
                        .setName(name)
                        .addModifiers(Modifier.PRIVATE)
                        .returns(method.returnType())
                        .build());
        return name;
    }

    /** A nested class, made from its name when it is first asked for. */
    public String nested(String wanted, Function<String, TypeSpec> definition) {
        String name = name(wanted);
        if (!types.containsKey(name)) {
            TypeSpec type = definition.apply(name);
            types.put(name, type);
        }
        return name;
    }

    /** A private method. */
    public String method(String wanted, String overload, Consumer<MethodSpec.Builder> definition) {
        String name = name(wanted);
        String key = name + " " + overload;
        if (!methods.containsKey(key)) {
            MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(accessOf(name));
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

    /** Forgets the helpers of code that was built and then left out. */
    public void keepOnlyWhatIsUsedBy(TypeSpec type) {
        Map<String, List<MethodSpec>> overloads =
                methods.values().stream().collect(Collectors.groupingBy(MethodSpec::name));
        List<Map<String, ?>> members = List.of(overloads, numbers, constants, initializers, errors, types);
        Set<String> used =
                Uses.reachedFrom(type, name -> members.stream().flatMap(kind -> Stream.ofNullable(kind.get(name))));
        members.forEach(kind -> kind.keySet().retainAll(used));
        methods.values().removeIf(method -> !used.contains(method.name()));
    }

    public void addTo(TypeSpec.Builder type) {
        type.addFields(numbers.values()).addMethods(methods.values()).addTypes(types.values());
        if (!errors.isEmpty()) {
            type.addType(TypeSpec.classBuilder(name("Errors"))
                    .addJavadoc(Docs.of(
                            "Apart, because HotSpot compiles no branch that leads to a class which it has not loaded."))
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .addMethods(errors.values())
                    .build());
        }
        if (!holdsConstantsApart) {
            type.addFields(constants.values()).addMethods(initializers.values());
        } else if (!constants.isEmpty()) {
            type.addType(TypeSpec.classBuilder(name("Constants"))
                    .addJavadoc(Docs.of(
                            "Apart, so that they are ready even while the message's interface is being initialized."))
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .addFields(constants.values())
                    .addMethods(initializers.values())
                    .build());
        }
    }

    /** A leading {@code $} marks what is shared. It also keeps that out of the way of a static import. */
    private static Modifier[] accessOf(String name) {
        return name.startsWith("$") ? new Modifier[0] : new Modifier[] {Modifier.PRIVATE};
    }
}

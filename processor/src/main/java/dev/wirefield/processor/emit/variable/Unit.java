package dev.wirefield.processor.emit.variable;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.api.MessageApi;
import dev.wirefield.processor.api.Method;
import dev.wirefield.processor.api.VariableApi;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.SourceFile;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.MethodTemplate;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.code.Variables;
import dev.wirefield.processor.emit.codec.Codec;
import dev.wirefield.processor.emit.codec.EnumTables;
import dev.wirefield.processor.model.Converter;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Namespace;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.model.variable.Getter;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.Protocol;
import dev.wirefield.processor.model.variable.Sizes;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** One class under construction, for a variable message or a family. */
public final class Unit {
    private final Protocol protocol;
    private final Scope scope;
    private final EnumTables enums;
    private final TypeSpec.Builder type;
    private final Variables names;
    private final Sizes sizes;
    private final List<FieldSpec> instanceFields = new ArrayList<>();

    /** {@code reserved} are the names of the variables that every such class has. */
    public Unit(Protocol protocol, TypeRef self, String... reserved) {
        this.protocol = protocol;
        VariableMessage message = protocol.root();
        this.sizes = new Sizes(message);
        List<Field> numbers = Stream.concat(
                        message.givens().stream().map(VariableMessage.Given::field),
                        message.getters().stream().flatMap(getter -> getter.content().number().stream()))
                .toList();
        Stream<TypeRef> used = Stream.of(
                        protocol.messages().keySet().stream(),
                        message.getters().stream()
                                .flatMap(getter -> getter.content().converter().stream())
                                .flatMap(Converter::classes),
                        numbers.stream().flatMap(field -> field.userClasses()),
                        message.getters().stream()
                                .flatMap(getter -> getter.content().layout().stream())
                                .map(Layout::type))
                .flatMap(Function.identity());
        this.scope = Scope.standalone(self, message.namespace(), used.toList(), message.storages());
        // A helper that overloaded a public method could lose its calls to that.
        new VariableApi(message).methodNames().forEach(scope::reserve);
        this.enums = new EnumTables(scope, numbers);
        this.names = new Variables(
                scope,
                Stream.of(
                                Stream.of("java"),
                                Stream.of(reserved),
                                message.givens().stream().map(VariableApi::parameterFor))
                        .flatMap(Function.identity())
                        .toArray(String[]::new));
        this.type = TypeSpec.classBuilder(self.simpleName())
                .addAnnotations(JavaTypes.suppressing(warnings()))
                .addModifiers(
                        self.isPublic()
                                ? new Modifier[] {Modifier.PUBLIC, Modifier.FINAL}
                                : new Modifier[] {Modifier.FINAL})
                .alwaysQualify(message.namespace().members().toArray(String[]::new));
        if (!message.isFamily()) {
            type.addSuperinterface(JavaTypes.of(message.type()));
        }
    }

    /** One of the array and the buffer is null, which code that needs only java.base cannot annotate. */
    private List<String> warnings() {
        Namespace names = message().namespace();
        boolean deprecated = protocol.messages().values().stream()
                .anyMatch(each -> each.namespace().deprecations().any()
                        || each.getters().stream()
                                .flatMap(getter -> getter.content().layout().stream())
                                .anyMatch(layout ->
                                        layout.namespace().deprecations().any()));
        return Stream.concat(
                        Stream.of("NullAway"),
                        (deprecated ? names.leadingToDeprecated() : names)
                                .warnings(!message().isFamily()).stream())
                .toList();
    }

    public Protocol protocol() {
        return protocol;
    }

    public VariableMessage message() {
        return protocol.root();
    }

    public VariableApi api() {
        return new VariableApi(message());
    }

    public Sizes sizes() {
        return sizes;
    }

    public Scope scope() {
        return scope;
    }

    public Variables names() {
        return names;
    }

    public TypeSpec.Builder type() {
        return type;
    }

    public ClassName accessorOf(TypeRef message) {
        return scope.type(new MessageApi(message).accessor());
    }

    public ClassName builderOf(TypeRef message) {
        return scope.type(new MessageApi(message).builder());
    }

    /** How errors name a getter when no bytes are involved. */
    public String label(String getter) {
        return message().name() + "." + getter;
    }

    public Codec codec(Field field) {
        return Codec.of(new Codec.Subject(api().classes().of(field), label(field.name()), scope), enums);
    }

    /** Starts a public method. */
    public MethodSpec.Builder declare(Method method, String... sentences) {
        return scope.declare(method).addJavadoc(Docs.sentences(sentences));
    }

    public void add(MethodSpec.Builder method) {
        type.addMethod(method.build());
    }

    public void add(String template, Object... arguments) {
        type.addMethod(MethodTemplate.of(scope.withBufferType(template), arguments));
    }

    public void addField(TypeName kind, String name, Modifier... modifiers) {
        addField(FieldSpec.builder(kind, name, modifiers));
    }

    public void addField(FieldSpec.Builder field) {
        instanceFields.add(field.addModifiers(Modifier.PRIVATE).build());
        type.addField(field.build());
    }

    public List<FieldSpec> instanceFields() {
        return List.copyOf(instanceFields);
    }

    public Part part(int index) {
        return message().parts().get(index);
    }

    /** The variable that says whether an optional part is there. Padding is there with the part before it. */
    public Optional<String> presenceOf(int part) {
        if (part(part) instanceof Part.Padding) {
            return part == 0 ? Optional.empty() : presenceOf(part - 1);
        }
        return part(part).presence().map(presence -> names.of("has", nameOf(part), ""));
    }

    public boolean isFamily(TypeRef message) {
        return protocol.get(message).isFamily();
    }

    /** The name of the getter of a span or an optional block; padding is named after the part before it. */
    public String nameOf(int part) {
        return message()
                .parts()
                .get(part)
                .match(
                        block -> block.fields().isEmpty()
                                ? "reserved"
                                : block.fields().get(0).name(),
                        Part.Span::name,
                        padding -> apartFromGetters(lastNameBefore(part) + "Padding"),
                        slack -> apartFromGetters("slack"));
    }

    private String apartFromGetters(String name) {
        boolean taken =
                message().getters().stream().anyMatch(getter -> getter.name().equals(name));
        return taken ? apartFromGetters(name + "_") : name;
    }

    private String lastNameBefore(int part) {
        return message().getters().stream()
                .filter(getter -> getter.part() < part)
                .map(Getter::name)
                .reduce((first, second) -> second)
                .orElse("");
    }

    /** The variable that holds the end of a part that moves. */
    public String endOf(int part) {
        return names.of("", nameOf(part), "End");
    }

    /** The last part before that point whose size varies, and the bytes from its end; -1 is the message's start. */
    public Point anchor(Point point) {
        int distance = point.offset();
        int part = point.part() - 1;
        for (; part >= 0 && message().parts().get(part).constantSize().isPresent(); part--) {
            distance += message().parts().get(part).constantSize().getAsInt();
        }
        return new Point(part, distance);
    }

    public SourceFile build(Predicate<String> packageDeclares) {
        scope.keepOnlyWhatIsUsedBy(type.build());
        scope.addTo(type);
        return SourceFile.of(
                message().type(),
                message().type().packageName(),
                type.addTypes(enums.classes()).build(),
                packageDeclares);
    }
}

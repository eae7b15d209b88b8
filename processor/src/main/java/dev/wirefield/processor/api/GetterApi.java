package dev.wirefield.processor.api;

import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.JavaType;
import dev.wirefield.processor.model.Order;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Run;
import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Getter;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The methods generated for one getter of a variable message. Those of a repeated field take its index first. */
public record GetterApi(VariableMessage message, Getter getter) {
    /** All but those that yield to a method of the user's. */
    public List<Method> all() {
        List<Method> all = new ArrayList<>(List.of(declared()));
        inPlace().flatMap(FieldApi::exactSetter).ifPresent(all::add);
        available()
                .ifPresent(field ->
                        Stream.of(field.valueSetter(), field.clearer()).forEach(method -> method.ifPresent(all::add)));
        Stream.of(
                        rawGetter(),
                        view(),
                        copyTo(),
                        setter().or(() -> inPlace().flatMap(FieldApi::setter)),
                        rangeSetter(),
                        rawSetter().or(() -> inPlace().flatMap(FieldApi::rawSetter)),
                        adder(),
                        rawAdder(),
                        clearer())
                .forEach(method -> method.ifPresent(all::add));
        return all;
    }

    /** The getter as the user declared it. */
    public Method declared() {
        return indexed(
                optionalOf(
                        valueType(),
                        getter.holder().presence().map(Part.Presence::primitive).orElse(false)),
                getter.name());
    }

    /** What it gives where it is present. */
    public JavaType valueType() {
        JavaType content = getter.content().type();
        return getter.isList() ? new JavaType.Generic(TypeRef.of(List.class), content) : content;
    }

    public String property() {
        return FieldApi.property(getter.name(), valueType());
    }

    /** The accessor's setters: a scalar that is always there has them, unless the message's structure hangs on it. */
    public Optional<FieldApi> inPlace() {
        return getter.field()
                .filter(field -> field.scalar().isPresent() && !getter.isOptional() && !field.isConstant())
                .filter(field -> message.operands().stream()
                        .noneMatch(operand -> operand.part() == getter.part() && overlap(field, operand.field())))
                .map(field -> new FieldApi(classes().accessor(), field));
    }

    /** The builder's methods for a value that may be not available. */
    public Optional<FieldApi> available() {
        return getter.field()
                .filter(field -> field.available().isPresent())
                .map(field -> new FieldApi(classes().builder(), field));
    }

    /** Whether it is bytes or text that a converter turns into another type. */
    public boolean isConverted() {
        return getter.content().converter().isPresent();
    }

    public Optional<Method> rawGetter() {
        if (isConverted()) {
            return Optional.of(indexed(optionalOf(getter.content().unconvertedType(), false), getter.name() + "Raw"));
        }
        return FieldApi.when(
                hasRaw() && !getter.isList(), () -> indexed(optionalOf(rawType(), true), getter.name() + "Raw"));
    }

    public Optional<Method> view() {
        return FieldApi.when(isBytes(), () -> Method.of(TypeRef.of(ByteBuffer.class), getter.name() + "View"));
    }

    public Optional<Method> copyTo() {
        return FieldApi.when(
                isBytes(),
                () -> Method.of(
                        classes().accessor(),
                        "copy" + property() + "To",
                        new Method.Parameter(JavaType.BYTES, "target"),
                        new Method.Parameter(Primitive.INT, "at")));
    }

    public Optional<Method> offsetOf() {
        return unlessTaken(isPart(), Method.of(Primitive.INT, "offsetOf" + property()));
    }

    public Optional<Method> sizeOf() {
        return unlessTaken(isPart(), Method.of(Primitive.INT, "sizeOf" + property()));
    }

    /** Whether an optional part is there. */
    public Optional<Method> presence() {
        return unlessAnyHas(Method.of(Primitive.BOOLEAN, "has" + property()));
    }

    /** An optional part with no {@code Optional} around it, which the JIT compiler would have to allocate. */
    public Optional<Method> orThrow() {
        return unlessAnyHas(indexed(valueType(), getter.name() + "OrThrow"));
    }

    /** The name of the method that gives a list's cursor. */
    public Optional<String> cursor() {
        return Optional.of(getter.name() + "Cursor")
                .filter(name ->
                        getter.isList() && !message.namespace().methods().contains(name));
    }

    /** That name or, where the user has taken it, one that only the builder calls. */
    public String cursorInPackage() {
        return cursor().orElse("$" + getter.name() + "Cursor");
    }

    /** The builder's. */
    public Optional<Method> setter() {
        return FieldApi.when(isSettable(), () -> writer("set", "", getter.isList() ? valueType() : elementType()));
    }

    public Optional<Method> rangeSetter() {
        return FieldApi.when(
                isSettable() && isBytes(),
                () -> Method.of(
                        classes().builder(),
                        "set" + property() + (isConverted() ? "Raw" : ""),
                        new Method.Parameter(JavaType.BYTES, "source"),
                        new Method.Parameter(Primitive.INT, "from"),
                        new Method.Parameter(Primitive.INT, "length")));
    }

    public Optional<Method> rawSetter() {
        if (isConverted()) {
            return FieldApi.when(
                    isSettable(), () -> writer("set", "Raw", getter.content().unconvertedType()));
        }
        return FieldApi.when(isSettable() && hasRaw() && !getter.isList(), () -> writer("set", "Raw", rawType()));
    }

    public Optional<Method> adder() {
        return FieldApi.when(getter.isList(), () -> writer("add", "", elementType()));
    }

    public Optional<Method> rawAdder() {
        return FieldApi.when(getter.isList() && hasRaw(), () -> writer("add", "Raw", rawType()));
    }

    /** What can be absent or empty has one. */
    public Optional<Method> clearer() {
        boolean canBeEmpty =
                getter.span().isPresent() && (getter.isList() || isBytes() || getter.content() instanceof Content.Text);
        return FieldApi.when(
                isSettable() && (getter.isOptional() || canBeEmpty),
                () -> Method.of(classes().builder(), "clear" + property()));
    }

    /** Whether a number's value may not tell its bits. */
    public boolean hasRaw() {
        return getter.content()
                .number()
                .flatMap(field -> new FieldApi(classes().accessor(), field).rawGetter())
                .isPresent();
    }

    public Primitive rawType() {
        return FieldApi.rawType(getter.content().number().orElseThrow());
    }

    private boolean isSettable() {
        return getter.field().filter(Field::isConstant).isEmpty() && !message.isDetermined(getter.name());
    }

    private boolean isBytes() {
        return getter.content() instanceof Content.Bytes;
    }

    private boolean isPart() {
        return !getter.isRepeated() && (getter.isOptional() || getter.span().isPresent() || !getter.isNumber());
    }

    private JavaType elementType() {
        return getter.content().type() instanceof Primitive primitive
                        && !isConverted()
                        && getter.content()
                                .number()
                                .flatMap(Field::anyConverter)
                                .isEmpty()
                ? FieldApi.promoted(primitive)
                : getter.content().type();
    }

    private JavaType optionalOf(JavaType value, boolean primitive) {
        if (!getter.isOptional()) {
            return value;
        }
        return primitive
                ? TypeRef.of(
                        value == Primitive.INT
                                ? OptionalInt.class
                                : value == Primitive.LONG ? OptionalLong.class : OptionalDouble.class)
                : new JavaType.Generic(TypeRef.of(Optional.class), value);
    }

    private Optional<Method> unlessTaken(boolean wanted, Method method) {
        return FieldApi.when(wanted && !message.namespace().methods().contains(method.name()), () -> method);
    }

    private Optional<Method> unlessAnyHas(Method method) {
        return FieldApi.when(
                getter.isOptional()
                        && !message.namespace().methods().contains(method.name())
                        && !new VariableApi(message).methodNames().contains(method.name())
                        && message.getters().stream()
                                .noneMatch(other ->
                                        new GetterApi(message, other).cursor().equals(Optional.of(method.name()))),
                () -> method);
    }

    private Method writer(String verb, String suffix, JavaType value) {
        return indexed(classes().builder(), verb + property() + suffix, new Method.Parameter(value, "value"));
    }

    private Method indexed(JavaType returns, String name, Method.Parameter... parameters) {
        Stream<Method.Parameter> index =
                getter.isRepeated() ? Stream.of(new Method.Parameter(Primitive.INT, "index")) : Stream.empty();
        return new Method(name, Stream.concat(index, Stream.of(parameters)).toList(), returns);
    }

    private MessageApi classes() {
        return new MessageApi(message.type());
    }

    private static boolean overlap(Field field, Field named) {
        List<Run> taken = named.runs().stream()
                .flatMap(run -> run.countedIn(Order.BIG).stream())
                .toList();
        return IntStream.range(0, field.count())
                .boxed()
                .flatMap(index -> field.runsOf(index).stream())
                .flatMap(run -> run.countedIn(Order.BIG).stream())
                .anyMatch(run ->
                        taken.stream().anyMatch(other -> run.start() < other.end() && other.start() < run.end()));
    }
}

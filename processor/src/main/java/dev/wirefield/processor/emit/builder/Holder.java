package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.api.VariableApi;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Extent;
import dev.wirefield.processor.model.variable.Getter;
import dev.wirefield.processor.model.variable.Part;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The fields in which a builder holds one span, or the array that it was given for bytes of constant length. */
record Holder(Unit unit, Getter getter) {
    static Holder of(Unit unit, int part) {
        return new Holder(
                unit,
                unit.message().getters().stream()
                        .filter(getter -> getter.part() == part)
                        .findFirst()
                        .orElseThrow());
    }

    static Stream<Holder> all(Unit unit) {
        return unit.message().getters().stream().map(getter -> new Holder(unit, getter));
    }

    String value() {
        return named("");
    }

    String from() {
        return named("From");
    }

    /** The content's bytes, without terminator or padding. */
    String size() {
        return named("Size");
    }

    /** Nested builders' sizes are added up before anything limits them. */
    Primitive sizeType() {
        return nested().isPresent() && !isRendered() ? Primitive.LONG : Primitive.INT;
    }

    /** The array that holds the content as it will be written, where {@link #isRendered}. */
    String rendering() {
        return named("Bytes");
    }

    /** A copy of bytes that lie in the array that is being written to. */
    String rescued() {
        return named("Rescued");
    }

    /** Whether the rendering is up to date, and all its elements took the same givens. */
    String agrees() {
        return named("Agrees");
    }

    /** Whether a padded list's last element ends it, so that no view reads the zeros after it. */
    String ended() {
        return named("Ended");
    }

    boolean tracksEnd() {
        Extent extent = getter.extent();
        // Any number of zeros reads as elements of one byte.
        boolean anyZerosDo = extent.count().isEmpty() && content().elementSize().equals(OptionalInt.of(1));
        return extent.padded()
                && extent.until().isPresent()
                && extent.terminator().isEmpty()
                && !anyZerosDo;
    }

    /** The value that the content took for each of its givens. */
    List<String> givens() {
        return content().variable().stream()
                .flatMap(nested -> unit.protocol().get(nested).givens().stream())
                .map(given -> unit.names().of("", getter.name() + "." + VariableApi.parameterFor(given), ""))
                .toList();
    }

    Content content() {
        return getter.content();
    }

    Optional<Handover> nested() {
        return content().variable().map(type -> new Handover(unit, type));
    }

    boolean isSpan() {
        return getter.span().isPresent();
    }

    /** Whether it keeps the user's array. One that is named by an expression or an alias must be copied at once. */
    boolean keepsArray() {
        return content() instanceof Content.Bytes
                && getter.field().filter(Field::isConstant).isEmpty()
                && (isSpan()
                        || (((Part.Block) getter.holder()).fields().stream().noneMatch(Field::alias)
                                && unit.message().operands().stream()
                                        .noneMatch(operand -> operand.name().equals(getter.name()))));
    }

    /** Content is written to an array of its own first if that must be looked at, or depends on givens that may change. */
    boolean isRendered() {
        if (content().variable().isEmpty()) {
            return getter.isList()
                    ? !isEvenList()
                    : isSpan() && content().layout().isPresent();
        }
        return getter.extent().isMarked()
                || !givens().isEmpty()
                || unit.message().operands().stream().anyMatch(operand -> operand.part() == getter.part());
    }

    /** Whether it is a list whose elements have one size, and cannot end it. */
    boolean isEvenList() {
        return getter.isList()
                && content().elementSize().isPresent()
                && !getter.extent().isMarked();
    }

    TypeName elementType() {
        return nested().<TypeName>map(Handover::builderType)
                .or(() -> content().layout().map(layout -> unit.accessorOf(layout.type())))
                .orElse(TypeName.LONG.box());
    }

    void addFields() {
        if (getter.isList()) {
            TypeName list = new OwnLists(this).type();
            add(list, value(), CodeBlock.of("new $T()", list), Modifier.FINAL);
        } else if (keepsArray() || (isSpan() && content() instanceof Content.Text)) {
            add(JavaTypes.BYTE_ARRAY, value(), CodeBlock.of(isSpan() ? "new byte[0]" : ""));
        } else if (isSpan() && content().layout().isPresent()) {
            add(elementType(), value(), CodeBlock.of("$T.allocate()", elementType()), Modifier.FINAL);
        } else if (nested().isPresent()) {
            add(
                    elementType(),
                    value(),
                    getter.isOptional() || nested().get().isFamily()
                            ? CodeBlock.of("")
                            : CodeBlock.of("new $T()", elementType()));
        }
        if (keepsArray()) {
            unit.addField(TypeName.INT, from());
        }
        if (isSpan() && keepsArray()) {
            unit.addField(JavaTypes.BYTE_ARRAY, rescued());
        }
        if (isSpan() || (keepsArray() && !isExact())) {
            unit.addField(JavaTypes.of(sizeType()), size());
        }
        if (isRendered()) {
            add(JavaTypes.BYTE_ARRAY, rendering(), CodeBlock.of("new byte[0]"));
        }
        givens().forEach(given -> unit.addField(TypeName.LONG, given));
        if (tracksEnd()) {
            unit.addField(TypeName.BOOLEAN, ended());
        }
        if (!givens().isEmpty()) {
            unit.addField(TypeName.BOOLEAN, agrees());
        }
    }

    /** Whether it is bytes of constant length that are not padded. */
    boolean isExact() {
        return getter.holder() instanceof Part.Block block && block.exact().contains(getter.name());
    }

    /** Copies a fixed message, bit for bit if it is an accessor with nothing to mend. */
    CodeBlock copyFixed(Layout layout, Object target, Object value) {
        String helper = unit.scope()
                .define(
                        """
                        static $1T $2L($1T target, $3T value) {
                            return value instanceof $1T view$4L ? target.copyFrom(view) : target.setAll(value);
                        }""",
                        unit.accessorOf(layout.type()),
                        unit.scope().name("copy" + layout.name(), layout.type()),
                        unit.scope().type(layout.type()),
                        layout.hasConstants() ? " && view.hasValidConstants()" : "");
        return CodeBlock.of("$L($L, $L)", helper, target, value);
    }

    private void add(TypeName type, String name, CodeBlock initial, Modifier... modifiers) {
        FieldSpec.Builder field = FieldSpec.builder(type, name, modifiers).addModifiers(Modifier.PRIVATE);
        unit.type().addField((initial.isEmpty() ? field : field.initializer(initial)).build());
    }

    private String named(String suffix) {
        return unit.names().of("", getter.name(), suffix);
    }
}

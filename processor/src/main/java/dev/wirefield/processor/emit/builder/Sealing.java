package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.emit.checksum.ChecksumCode;
import dev.wirefield.processor.emit.checksum.InternetSums;
import dev.wirefield.processor.emit.checksum.Summed;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.MethodTemplate;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Java;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Checksum;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.variable.Getter;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The checksums that a builder stores as it writes: by itself where it knows every place, and otherwise through a view. */
record Sealing(Unit unit) {

    /** A user's algorithm could throw when the bytes are written already. */
    boolean canThrow() {
        return unit.protocol().reachableFrom(unit.message().type()).stream()
                .anyMatch(message -> hasCustom(message.checksums())
                        || message.getters().stream()
                                .flatMap(getter -> getter.content().layout().stream())
                                .anyMatch(Sealing::hasCustom));
    }

    /** Statements for the end of {@code $write}. */
    CodeBlock statements(CodeBlock end) {
        if (!sealsItself()) {
            return Calls.statement("$L.updateChecksums()", new Output(unit).view("at", end, path()));
        }
        WireValues values = new WireValues(unit);
        return unit.message().checksums().stream()
                .map(checksum -> {
                    CodeBlock update = new ChecksumCode(
                                    new Summed(unit.scope(), true),
                                    checksum,
                                    this::index,
                                    Optional.empty(),
                                    new ChecksumCode.Names("target", "at", "source + destination"))
                            .update();
                    return values.ifThere(
                            checksum.part(),
                            checksum.protocol().isPresent()
                                    ? Calls.onlyIf(CodeBlock.of("source != -1 && destination != -1"), update)
                                    : update);
                })
                .collect(CodeBlock.joining(""));
    }

    /** The arguments that tell a nested builder of the pseudo-header. */
    CodeBlock addressesFor(Handover nested) {
        Optional<VariableMessage.Addresses> own = unit.message()
                .addresses()
                .filter(addresses -> sealsItself() && unit.protocol().needsAddresses(nested.message()));
        return CodeBlock.of(
                "$L,$W$L",
                sumOf(own.flatMap(VariableMessage.Addresses::source), "source"),
                sumOf(own.flatMap(VariableMessage.Addresses::destination), "destination"));
    }

    private CodeBlock path() {
        CodeBlock name = CodeBlock.of("$S", unit.message().name());
        if (!unit.protocol().needsAddresses(unit.message().type())) {
            return name;
        }
        return CodeBlock.of(
                "new $L(source, destination)",
                unit.scope()
                        .nested(
                                "Addresses",
                                type -> TypeSpec.recordBuilder(type)
                                        .addJavadoc(
                                                Docs.of(
                                                        "A path that gives a view the sums of the pseudo-header's source (0) and destination (1)."))
                                        .addModifiers(Modifier.PRIVATE)
                                        .addSuperinterface(IntToLongFunction.class)
                                        .addSuperinterface(ParameterizedTypeName.get(Supplier.class, Object.class))
                                        .recordConstructor(MethodSpec.constructorBuilder()
                                                .addParameter(long.class, "source")
                                                .addParameter(long.class, "destination")
                                                .build())
                                        .addMethod(
                                                MethodTemplate.of(
                                                        "@Override public long applyAsLong(int which) { return which == 0 ? source : destination; }"))
                                        .addMethod(MethodTemplate.of(
                                                "@Override public Object get() { return $1L; }", name))
                                        .build()));
    }

    private CodeBlock sumOf(Optional<VariableMessage.Address> named, String outer) {
        return named.map(address -> Java.opaque(Primitive.LONG, sumOf(address))
                        .onlyIf(new WireValues(unit).there(address.point().part()), outer)
                        .code())
                .orElse(CodeBlock.of("$L", outer));
    }

    /** What was stored only just now in {@code target} is slower to load than the builder's own copy. */
    private CodeBlock sumOf(VariableMessage.Address address) {
        Slots slots = new Slots(unit);
        Point point = address.point();
        return unit.part(point.part()) instanceof Part.Block block
                        && block.swapped().isEmpty()
                ? InternetSums.ofAddress(
                        unit.scope(),
                        slots.wire(),
                        CodeBlock.of("$L", slots.ofPart(point.part()) + point.offset()),
                        address.size())
                : InternetSums.ofAddress(unit.scope(), "target", index(point), address.size());
    }

    /** An absent block has no inside. */
    private CodeBlock index(Point point) {
        WireValues values = new WireValues(unit);
        return Output.at(
                point.offset() > 0 && unit.presenceOf(point.part()).isPresent()
                        ? Java.of(
                                Primitive.INT,
                                "Math.min($L, $L)",
                                values.offset(point).code(),
                                unit.endOf(point.part()))
                        : values.offset(point));
    }

    /** Not where a checksum lies in content that is copied as it is or takes the padding, nor where it or its addresses are known only later. */
    private boolean sealsItself() {
        VariableMessage message = unit.message();
        int lastAddress = message.addresses().stream()
                .flatMap(addresses -> Stream.concat(addresses.source().stream(), addresses.destination().stream()))
                .mapToInt(address -> address.point().part())
                .max()
                .orElse(-1);
        List<Getter> withChecksums = message.getters().stream()
                .filter(getter -> unit.protocol().hasChecksums(getter.content()))
                .toList();
        if (padsItsRest()) {
            return message.checksums().isEmpty() && withChecksums.isEmpty();
        }
        return (message.order().isEmpty() || message.checksums().isEmpty())
                && withChecksums.stream()
                        .allMatch(getter -> getter.content().variable().isPresent()
                                && getter.part() > lastAddress
                                && !new Holder(unit, getter).isRendered());
    }

    /** A reader then takes the padding for part of the rest, and so sums it too. */
    private boolean padsItsRest() {
        return unit.message().frame().filter(VariableMessage.Frame::padded).isPresent()
                && unit.message().getters().stream()
                        .anyMatch(getter -> getter.extent().rest().isPresent());
    }

    private static boolean hasCustom(Layout layout) {
        return layout.filling().hasChecksums()
                && (hasCustom(layout.filling().checksums())
                        || layout.owners().stream()
                                .flatMap(field -> field.nested().stream())
                                .anyMatch(Sealing::hasCustom));
    }

    private static boolean hasCustom(List<Checksum> checksums) {
        return checksums.stream()
                .anyMatch(checksum -> checksum.algorithm().match(standard -> false, crc -> false, custom -> true));
    }
}

package dev.wirefield.processor.emit.view;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import dev.wirefield.processor.api.MessageApi;
import dev.wirefield.processor.api.VariableApi;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.SourceFile;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.record.RecordEntrances;
import dev.wirefield.processor.emit.storage.AnyBuffer;
import dev.wirefield.processor.emit.variable.CopiedBlocks;
import dev.wirefield.processor.emit.variable.Givens;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Java;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Getter;
import dev.wirefield.processor.model.variable.Operator;
import dev.wirefield.processor.model.variable.Protocol;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;

/** The accessor of a variable message, or of a family. */
public final class ViewSource {
    private static final String[] VARIABLES =
            ("bytes buffer buf direct offset origin state path ordinal cut limit length end frameEnd frameSize index start stop size at from to target value word word0 "
                            + "word1 word2 bits bit shift view cursor rows tree addresses member list lacking inside message part source destination step which")
                    .split(" ", -1);

    private final Unit unit;

    private ViewSource(Unit unit) {
        this.unit = unit;
    }

    /** {@code packageDeclares} is as for {@link SourceFile#of}. */
    public static SourceFile of(Protocol protocol, Predicate<String> packageDeclares) {
        VariableMessage message = protocol.root();
        Unit unit = new Unit(protocol, new MessageApi(message.type()).accessor(), VARIABLES);
        String what = message.isFamily()
                ? "Reads any member of the family " + Docs.link(message.type()) + "."
                : "A live view of one " + Docs.link(message.type())
                        + ". It finds the parts once: after a change to their sizes, wrap the bytes again.";
        unit.type()
                .addJavadoc(Docs.sentences(
                        what,
                        "In the table, + counts from the end of the last part that moves.",
                        Docs.deprecatedWith(message.namespace().deprecations().layout(), "the message")))
                .addJavadoc(new PartsTable(unit).javadoc())
                .addFields(JavaTypes.recordedOrder(message.namespace()));
        new Entrances(unit).add();
        if (message.isFamily()) {
            unit.type()
                    .addMethod(MethodSpec.constructorBuilder()
                            .addModifiers(Modifier.PRIVATE)
                            .build());
            new FamilyStatics(unit).add();
            new FamilyReads(unit).add();
        } else {
            new ViewSource(unit).addView();
        }
        unit.type().addMethods(RecordEntrances.of(protocol, unit.scope()));
        return unit.build(packageDeclares);
    }

    private void addView() {
        VariableMessage message = unit.message();
        Givens givens = new Givens(unit);
        addConstructor();
        unit.add(
                """
                /** Returns the view that a list or an optional part gave, for its setters and views. */
                public static $1T of($2T part) {
                    if (part instanceof $1T view) {
                        return view;
                    }
                    throw new IllegalArgumentException($3S + part.getClass().getName());
                }""",
                self(),
                unit.scope().type(message.type()),
                "no accessor is behind this " + message.name() + ", which is a ");
        message.givens()
                .forEach(given -> givens.addGetters(given, CodeBlock.of("$L", VariableApi.parameterFor(given))));
        message.getters().forEach(getter -> new GetterMethods(unit, getter).add());
        addWhole();
        new CheckAll(unit).add();
        if (unit.protocol().hasChecksums(message.type())) {
            new ChecksumMethods(unit).add();
        }
        new TreeMethods(unit).add();
        unit.add(
                "/** $4L */\npublic static $1T " + Entrances.viewSignature() + """
                         {
                            return new $1T(bytes, buffer, offset, limit, origin, state, path, ordinal$3L);
                        }""",
                self(),
                givens.parameters(),
                givens.passedOn(),
                Handover.NOT_FOR_USERS);
        if (!message.dependsOnRoom()) {
            new Entrances(unit).addMeasure(new MeasureWalk(unit).size());
        }
        addCopySource();
    }

    private void addConstructor() {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addParameter(JavaTypes.BYTE_ARRAY, "bytes")
                .addParameter(new AnyBuffer(unit.scope()).type(), "buffer")
                .addParameter(int.class, "offset")
                .addParameter(int.class, "limit")
                .addParameter(int.class, "origin")
                .addParameter(int.class, "state")
                .addParameter(Object.class, "path")
                .addParameter(int.class, "ordinal")
                .addParameters(new Givens(unit).parameters());
        Map<String, String> docs = Map.of(
                "bytes",
                "Null where the message lies in the buffer.",
                "origin",
                "Where the outermost message starts.",
                "ordinal",
                "Its index in a list, or -1.");
        for (ParameterSpec parameter : constructor.build().parameters()) {
            if (parameter.name().equals("limit")) {
                continue;
            }
            FieldSpec.Builder field = FieldSpec.builder(parameter.type(), parameter.name(), Modifier.FINAL);
            Optional.ofNullable(docs.get(parameter.name())).ifPresent(doc -> field.addJavadoc(Docs.of(doc)));
            unit.addField(field);
            constructor.addStatement("this.$1L = $1L", parameter.name());
        }
        unit.add(constructor.addCode(new FindWalk(unit).addToView()));
    }

    private void addWhole() {
        Extracts extracts = new Extracts(unit);
        unit.add("""
                /** Returns the message's size, with what is there of its padding. */
                public int byteSize() { return $1L(end) - offset; }""", extracts.seen());
        unit.add("""
                /** Returns whether {@code wrapTruncated} was given less than the whole message. */
                public boolean isTruncated() { return $1L; }""", isTruncated());
        unit.add("""
                /** Returns a copy of the message's bytes. */
                public byte[] toByteArray() { return $1L(offset, end); }""", extracts.copy());
        unit.add("""
                /** Returns a builder that starts from a copy of this message. */
                public $1T toBuilder() { return new $1T(this); }""", unit.builderOf(unit.message().type()));
        unit.add("""
                /** Views are equal if their bytes are. */
                @Override
                public boolean equals(Object other) { return other instanceof $1T view && $2L(offset, end).equals(view.$2L(view.offset, view.end)); }""", self(), extracts.slice());
        unit.add("@Override public int hashCode() { return $1L(offset, end).hashCode(); }", extracts.slice());
    }

    /** A message that ends with its room is cut only if what it holds says so. */
    private CodeBlock isTruncated() {
        String cut = new Extracts(unit).cut();
        List<Getter> rests = unit.message().getters().stream()
                .filter(getter ->
                        getter.extent().rest().filter(tail -> tail.is(0)).isPresent())
                .toList();
        if (rests.isEmpty() || unit.message().frame().isPresent()) {
            return CodeBlock.of("end > $L()", cut);
        }
        CodeBlock inside = rests.stream()
                .map(rest -> {
                    Java isCut = Java.opaque(Primitive.BOOLEAN, isCut(rest, cut));
                    return unit.presenceOf(rest.part())
                            .map(flag -> Java.joined(
                                    Primitive.BOOLEAN, Java.of(Primitive.BOOLEAN, "$L", flag), Operator.AND, isCut))
                            .orElse(isCut);
                })
                .reduce((first, second) -> Java.joined(Primitive.BOOLEAN, first, Operator.OR, second))
                .orElseThrow()
                .code();
        return CodeBlock.of(
                "end == $L ? $L() : end > $L()",
                new States(unit).open(),
                unit.scope().define("boolean restIsCut() { return $1L; }", inside),
                cut);
    }

    private CodeBlock isCut(Getter rest, String cut) {
        Values values = new Values(unit, rest);
        if (rest.isList()) {
            return CodeBlock.of(
                    "$L(() -> $L($L) > $L())",
                    orUnreadable(),
                    new ListClasses(unit).skipAll(),
                    new CursorClass(values.items()).create(),
                    cut);
        }
        int least = rest.content()
                .layout()
                .map(Layout::size)
                .or(() -> rest.content()
                        .variable()
                        .map(type -> unit.protocol().get(type).minSize()))
                .orElse(0);
        CodeBlock tooShort = CodeBlock.of("$L > $L()", new Positions(unit).index(new Point(rest.part(), least)), cut);
        return rest.content()
                .variable()
                .map(type -> CodeBlock.of(
                        "$L || $L(() -> $L)",
                        tooShort,
                        orUnreadable(),
                        new Handover(unit, type).ask("isTruncated", values.value(CodeBlock.builder()))))
                .orElse(tooShort);
    }

    private String orUnreadable() {
        return unit.scope().define("""
                /** A part that is malformed is not cut; one that cannot be entered for lack of bytes is. */
                static boolean saysCut(BooleanSupplier isTruncated) {
                    try {
                        return isTruncated.getAsBoolean();
                    } catch (IndexOutOfBoundsException | IllegalArgumentException fault) {
                        return fault instanceof IndexOutOfBoundsException;
                    }
                }""");
    }

    /** What the builder copies without decoding: blocks with their reserved bits, and text. */
    private void addCopySource() {
        Positions positions = new Positions(unit);
        Extracts extracts = new Extracts(unit);
        CodeBlock.Builder cases = CodeBlock.builder();
        for (int part = 0; part < unit.message().parts().size(); part++) {
            if (new CopiedBlocks(unit.message()).includes(unit.part(part))) {
                cases.addStatement(
                        "case $L -> $L($L, $L)", part, extracts.copy(), positions.startOf(part), positions.endOf(part));
            }
        }
        unit.message().getters().stream()
                .filter(getter -> getter.span().isPresent()
                        && (getter.content() instanceof Content.Text
                                || getter.content().converter().isPresent()))
                .forEach(text -> cases.addStatement("case $L -> $L", text.part(), new Values(unit, text).textBytes()));
        unit.add("""
                /** For the builder, which copies no message that is cut. */
                void $$requireWhole() { $1L(); }""", extracts.requireWhole());
        if (!cases.isEmpty()) {
            unit.add("""
                    /** For the builder, which copies blocks and text without decoding them. */
                    byte[] $$bytesOf(int part) {
                        return switch (part) {
                            $1L
                            default -> new byte[0];
                        };
                    }""", cases.build());
        }
    }

    private ClassName self() {
        return unit.accessorOf(unit.message().type());
    }
}

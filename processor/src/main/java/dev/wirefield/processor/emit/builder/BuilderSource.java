package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.api.MessageApi;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.SourceFile;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.codec.PresetBytes;
import dev.wirefield.processor.emit.storage.Bits;
import dev.wirefield.processor.emit.storage.NamedArray;
import dev.wirefield.processor.emit.variable.Givens;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Encoding;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Order;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Run;
import dev.wirefield.processor.model.variable.Operand;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.Protocol;
import dev.wirefield.processor.model.variable.Term;
import dev.wirefield.processor.model.variable.VariableMessage;
import dev.wirefield.processor.plan.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The builder of a variable message, or of a member of a family. */
public final class BuilderSource {
    private static final String[] VARIABLES =
            ("bytes wire scratch buffer buf direct segment offset limit length index start size at from next target value values word word0 word1 word2 bits bit shift "
                            + "view other cursor source destination element depth choice round problem best shortest kept text ends part array little zeros count room pad end")
                    .split(" ", -1);

    private final Unit unit;
    private final Slots slots;
    private final Tags tags;

    private BuilderSource(Unit unit) {
        this.unit = unit;
        this.slots = new Slots(unit);
        this.tags = new Tags(unit);
    }

    /** {@code packageDeclares} is as for {@link SourceFile#of}. */
    public static SourceFile of(Protocol protocol, Predicate<String> packageDeclares) {
        Unit unit = new Unit(protocol, new MessageApi(protocol.root().type()).builder(), VARIABLES);
        new BuilderSource(unit).addAll();
        return unit.build(packageDeclares);
    }

    private void addAll() {
        VariableMessage message = unit.message();
        unit.type()
                .addJavadoc(Docs.sentences(
                        "Builds one " + Docs.link(message.type())
                                + ", and fills in the tags, lengths, counts, padding and checksums that its declaration determines.",
                        "Setters throw {@link IllegalArgumentException} for a value that does not fit. A builder can be kept and changed, and belongs to one thread, with the builders that it holds.",
                        Docs.deprecatedWith(message.namespace().deprecations().layout(), "the message")));
        addFields();
        CodeBlock presets = presets();
        CodeBlock constants = constants();
        CodeBlock firstTags = message.memberships().stream()
                .flatMap(condition -> Term.of(condition).stream())
                .filter(term -> term.bits() != 0
                        || term.operand().source() == Operand.Source.GIVEN
                        || tags.statedBitsOf(term.operand().name()).isPresent()
                        || !presets.isEmpty()
                        || !constants.isEmpty())
                .map(tags::state)
                .collect(CodeBlock.joining(""));
        unit.add(
                """
                /** Starts from zeros, constants, and empty or absent parts. */
                public $1L() {
                    $2L
                }""",
                unit.builderOf(message.type()).simpleName(),
                CodeBlock.join(List.of(presets, constants, firstTags), ""));
        new Copying(unit).add(constants);
        IntStream.range(0, message.givens().size()).forEach(this::addGiven);
        Holder.all(unit).forEach(holder -> {
            new Getters(holder).add();
            new Setters(holder).add();
        });
        new Output(unit).add();
        new Preparation(unit).add();
        new Output(unit).addWrite();
        addHandover();
    }

    private void addSlots() {
        unit.type()
                .addField(FieldSpec.builder(JavaTypes.BYTE_ARRAY, Slots.SET, Modifier.PRIVATE, Modifier.FINAL)
                        .addJavadoc(
                                Docs.of(
                                        "The fields of fixed width as they were set, then eight bytes for each varint and given."))
                        .initializer("new byte[$L]", slots.size())
                        .build());
        if (!Arrangement.worksInPlace(unit)) {
            unit.type()
                    .addField(FieldSpec.builder(JavaTypes.BYTE_ARRAY, slots.wire(), Modifier.PRIVATE, Modifier.FINAL)
                            .addJavadoc(Docs.of("The same, as they are written."))
                            .initializer("new byte[$L]", slots.size())
                            .build());
        }
    }

    private void addFields() {
        if (slots.areUsed()) {
            addSlots();
        }
        Holder.all(unit).forEach(holder -> {
            holder.addFields();
            if (tags.isSettable(holder.getter().part())) {
                unit.addField(
                        TypeName.BOOLEAN,
                        unit.presenceOf(holder.getter().part()).orElseThrow());
            }
        });
        tags.tracked()
                .forEach(name ->
                        unit.addField(TypeName.LONG, tags.statedBitsOf(name).orElseThrow()));
    }

    /** What a new message starts with, and a copy takes from its source. */
    private CodeBlock presets() {
        List<CodeBlock> presets = new ArrayList<>();
        for (int part = 0; part < unit.message().parts().size(); part++) {
            if (unit.part(part) instanceof Part.Block block) {
                int start = 8 * slots.ofPart(part);
                block.ones().forEach(run -> presets.add(setOnes(run.movedBy(start))));
            }
        }
        writes(field -> !field.isConstant()).forEach(presets::add);
        inBlocks(Layout::hasPresets, (holder, view) -> Calls.statement("$L.clearAll()", view))
                .forEach(presets::add);
        return unit.scope().spread("preset", presets, part -> {});
    }

    private CodeBlock setOnes(Run reserved) {
        return reserved.splitAtBytes().stream()
                .map(run -> run.isWholeBytes()
                        ? Template.line("Arrays.fill(bytes, $L, $L, (byte) 0xFF)", run.firstByte(), run.endByte())
                        : Bits.alone(Field.ofBits("ones", List.of(run), Encoding.UNSIGNED))
                                .write(NamedArray.at(unit.scope(), Slots.SET, 0), Expr.hex(-1, true)))
                .collect(CodeBlock.joining(""));
    }

    private CodeBlock constants() {
        Stream<CodeBlock> own = writes(Field::isConstant);
        Stream<CodeBlock> nested = inBlocks(
                Layout::hasConstants,
                (holder, view) -> Calls.statement(
                        "$L", holder.copyFixed(holder.content().layout().orElseThrow(), view, view)));
        List<CodeBlock> writes = Stream.concat(own, nested).toList();
        return writes.isEmpty()
                ? CodeBlock.of("")
                : Calls.statement(
                        "$L()", unit.scope().define("""
                                void setConstants() {
                                    $1L
                                }""", unit.scope().spread("setConstants", writes, part -> {})));
    }

    /** Statements that set the constants or the first values of those fields. */
    private Stream<CodeBlock> writes(Predicate<Field> wanted) {
        return unit.message().getters().stream()
                .flatMap(getter -> getter
                        .field()
                        .filter(field -> !field.alias()
                                && wanted.test(field)
                                && (field.presetBits().isPresent()
                                        || field.presetBytes().isPresent()))
                        .stream()
                        .map(field -> field.presetBits().isPresent()
                                ? Calls.forEachElement(
                                        field,
                                        Bits.alone(field)
                                                .write(
                                                        slots.part(Slots.SET, getter.part()),
                                                        Expr.hex(
                                                                field.presetBits()
                                                                        .getAsLong(),
                                                                true)))
                                : Template.line(
                                        "System.arraycopy($L, 0, bytes, $L, $L)",
                                        PresetBytes.of(unit.scope(), field),
                                        slots.ofPart(getter.part()) + field.firstByte(),
                                        field.byteCount())));
    }

    private Stream<CodeBlock> inBlocks(Predicate<Layout> wanted, BiFunction<Holder, CodeBlock, CodeBlock> action) {
        return Holder.all(unit)
                .filter(holder -> holder.getter()
                        .field()
                        .filter(field -> !field.alias())
                        .flatMap(Field::nested)
                        .filter(wanted)
                        .isPresent())
                .map(holder -> {
                    CodeBlock.Builder statements = CodeBlock.builder();
                    CodeBlock view =
                            new Getters(holder).fixed(holder.content().layout().orElseThrow(), statements);
                    return Calls.forEachElement(
                            holder.getter().field().orElseThrow(),
                            statements.add(action.apply(holder, view)).build());
                });
    }

    private void addGiven(int index) {
        VariableMessage.Given given = unit.message().givens().get(index);
        Givens givens = new Givens(unit);
        int slot = slots.ofGiven(index);
        givens.addGetters(given, slots.load(Slots.SET, slot).code());
        unit.add(unit.declare(
                        unit.api().givenSetter(given),
                        "Sets " + Docs.link("", given.field())
                                + ". Inside another message, either side of its {@code @With} may be left unset.")
                .addCode(
                        given.isOrder()
                                ? CodeBlock.of("")
                                : new Numbers(unit, given.field(), given.field().rawRange()).check())
                .addCode(slots.store(
                        Slots.SET, slot, Expr.of(Primitive.LONG, "$L", givens.toLong(given, CodeBlock.of("value")))))
                .addCode(tags.markStated(given.field().name(), true))
                .addStatement("return this"));
    }

    private void addHandover() {
        VariableMessage message = unit.message();
        Object[] arguments = {
            Handover.NOT_FOR_USERS,
            unit.builderOf(message.type()),
            unit.scope().type(message.type()),
            unit.accessorOf(message.type())
        };
        if (!message.givens().isEmpty()) {
            unit.add(
                    "/** $1L Gives the value that a given was prepared with. */\npublic long $$given(int index) { return $2L; }",
                    Handover.NOT_FOR_USERS,
                    NamedArray.at(unit.scope(), slots.wire(), slots.ofGiven(0))
                            .load(
                                    new Window(0, Long.BYTES, Order.BIG),
                                    CodeBlock.of("$L + 8 * index", slots.ofGiven(0)))
                            .code());
        }
        unit.add(
                "/** $1L */\npublic static $2T $$keep($3T part) { return part instanceof $2T builder ? builder : new $2T(part); }",
                arguments);
        unit.add(
                "/** $1L */\npublic static $2T $$copy($3T part, int depth) { return new $2T(part, depth); }",
                arguments);
        if (!message.memberships().isEmpty()) {
            unit.add(
                    "/** $1L */\npublic static $4T $$accessor($3T part) { return part instanceof $4T view ? view : $$keep(part).build(); }",
                    arguments);
        }
    }
}

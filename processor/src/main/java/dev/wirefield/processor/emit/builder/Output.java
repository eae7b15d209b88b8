package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Literals;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.codec.VarintWrites;
import dev.wirefield.processor.emit.storage.Storage;
import dev.wirefield.processor.emit.variable.Givens;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Java;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.StorageKind;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Extent;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** A builder's methods that give bytes.  */
record Output(Unit unit) {
    void add() {
        VariableMessage message = unit.message();
        Slots slots = new Slots(unit);
        ClassName accessor = unit.accessorOf(message.type());
        List<Integer> givens =
                IntStream.range(0, message.givens().size()).boxed().toList();
        String prepare = unit.scope()
                .define(
                        """
                        int prepareFor(byte[] target) {
                            try {
                                return $$prepare(0, target$1L);
                            } catch (IllegalStateException refusal) {
                                throw new IllegalStateException($2S + refusal.getMessage());
                            } catch (ArithmeticException overflow) {
                                throw new IllegalStateException($3S, overflow);
                            }
                        }""",
                        Givens.after(givens.stream()
                                .map(index -> slots.load(Slots.SET, slots.ofGiven(index))
                                        .code())
                                .toList()),
                        message.name(),
                        message.name() + " takes 2 GiB or more");
        unit.add("""
                /** Returns the size that would be written, or throws {@link IllegalStateException} if the parts contradict each other. */
                public int byteSize() { return $1L(null); }""", prepare);

        unit.add("""
                /** Returns the message's bytes, or throws as {@link #byteSize()} does. */
                public byte[] toByteArray() {
                    byte[] target = new byte[byteSize()];
                    $$write(target, 0, -1, -1);
                    return target;
                }""");
        unit.add("""
                /** Returns a view of {@link #toByteArray()}. */
                public $1T build() {
                    byte[] target = toByteArray();
                    return $2L;
                }""", accessor, view("0", "target.length", CodeBlock.of("$S", message.name())));
        addWriteTo(prepare);
        unit.add("""
                /** Returns the message as it would be written, or why it cannot be. */
                @Override
                public String toString() {
                    try {
                        return build().toString();
                    } catch (IllegalStateException refusal) {
                        return $1S + refusal.getMessage() + ")";
                    }
                }""", message.name() + "(");
    }

    /** An array is written in place, and other storage through an array of the builder's own. */
    private void addWriteTo(String prepare) {
        unit.type()
                .addField(FieldSpec.builder(JavaTypes.BYTE_ARRAY, "scratch", Modifier.PRIVATE)
                        .initializer("new byte[0]")
                        .build());
        String fitting = unit.scope().define("""
                static int sizeWithin(int size, long offset, long limit) {
                    if (offset < 0 || size > limit - offset) {
                        throw new IndexOutOfBoundsException($1S + size + " bytes at offset " + offset + ", but the storage ends at " + limit);
                    }
                    return size;
                }""", unit.message().name() + " needs ");
        for (StorageKind kind : unit.message().storages()) {
            Storage storage = Storage.of(kind);
            MethodSpec.Builder method = unit.declare(
                    unit.api().writeTo(kind),
                    "Writes the message at that" + (storage.canShrink() ? " absolute" : "")
                            + " index, and returns its size. If it throws, nothing is written.");
            if (kind == StorageKind.ARRAY && !new Sealing(unit).canThrow()) {
                method.addStatement("int size = $L($L(bytes), offset, bytes.length)", fitting, prepare)
                        .addStatement("$$write(bytes, offset, -1, -1)");
            } else {
                method.addStatement("int size = $L(byteSize(), offset, $L)", fitting, storage.end())
                        .addCode(Contents.grow("scratch", "size"))
                        .addStatement("$$write(scratch, 0, -1, -1)")
                        .addStatement(
                                "$L",
                                storage.copyFromArray(unit.scope(), CodeBlock.of("offset"), "scratch", 0, "size"));
            }
            unit.add(method.addStatement("return size"));
        }
    }

    /** A view of what was just written to {@code target}. */
    CodeBlock view(Object at, Object end, CodeBlock path) {
        VariableMessage message = unit.message();
        List<CodeBlock> givens = IntStream.range(0, message.givens().size())
                .mapToObj(index -> CodeBlock.of("$$given($L)", index))
                .toList();
        return message.layout().isPresent()
                ? CodeBlock.of("$T.wrap(target, $L)", unit.accessorOf(message.type()), at)
                : new Handover(unit, message.type()).viewOfArray("target", at, end, path, Givens.after(givens));
    }

    void addWrite() {
        WireValues values = new WireValues(unit);
        CodeBlock.Builder body = CodeBlock.builder();
        for (int index = 0; index < unit.message().parts().size(); index++) {
            int part = index;
            boolean padsFrame =
                    unit.message().frame().filter(VariableMessage.Frame::padded).isPresent();
            body.add(values.ifThere(
                    part,
                    unit.part(part)
                            .match(
                                    block -> block(part, block),
                                    span -> span(Holder.of(unit, part)),
                                    padding -> fill(at(values.startOf(part)), at(values.startOf(part + 1)), 0),
                                    slack -> padsFrame
                                            ? fill(at(values.startOf(part)), at(values.startOf(part + 1)), 0)
                                            : CodeBlock.of(""))));
        }
        if (unit.message().align() > 1) {
            body.addStatement("int size = $L", new Preparation(unit).paddedSize())
                    .add(fill(at(values.end()), "at + size", 0));
        }
        CodeBlock end = unit.message().align() > 1 ? CodeBlock.of("at + size") : at(values.end());
        body.add(new Sealing(unit).statements(end));
        unit.add("""
                /** $3L Writes what was prepared, and gives the index after it. */
                public int $$write(byte[] target, int at, long source, long destination) {
                    $1L
                    return $2L;
                }""", body.build(), end, Handover.NOT_FOR_USERS);
    }

    private CodeBlock block(int part, Part.Block block) {
        Slots slots = new Slots(unit);
        CodeBlock start = at(new WireValues(unit).startOf(part));
        CodeBlock copy =
                new ShortCopies(unit.scope()).of(slots.wire(), slots.ofPart(part), "target", start, block.size());
        return block.swapped().isEmpty()
                ? copy
                : copy.toBuilder()
                        .add(Calls.onlyIf(
                                CodeBlock.of(
                                        "$L != 0",
                                        slots.load(slots.wire(), slots.orderSlot())
                                                .code()),
                                slots.swap(block, "target", start)))
                        .build();
    }

    private CodeBlock span(Holder holder) {
        int part = holder.getter().part();
        WireValues values = new WireValues(unit);
        CodeBlock start = at(values.startOf(part));
        CodeBlock end = at(values.startOf(part + 1));
        CodeBlock.Builder body = content(holder, start).toBuilder();
        Extent extent = holder.getter().extent();
        CodeBlock after = CodeBlock.of(
                "$L + $L$L", start, holder.nested().isPresent() && !holder.isRendered() ? "(int) " : "", holder.size());
        if (extent.padded()) {
            body.add(fill(
                    after,
                    end,
                    holder.content() instanceof Content.Text text ? text.pad().orElse(0) : 0));
        }
        extent.terminator().stream()
                .filter(mark -> mark != 0 || !extent.padded() || holder.content() instanceof Content.Text)
                .forEach(mark -> {
                    CodeBlock store = Calls.statement("target[$L] = (byte) $L", after, Literals.hex(mark, false));
                    body.add(
                            extent.padded()
                                    ? Calls.onlyIf(
                                            CodeBlock.of(
                                                    "$L < $L",
                                                    holder.size(),
                                                    values.sizeOf(part).code()),
                                            store)
                                    : store);
                });
        return body.build();
    }

    private CodeBlock content(Holder holder, CodeBlock start) {
        Slots slots = new Slots(unit);
        Optional<Content.Varint> varint = Slots.varintOf(holder.getter().holder());
        if (varint.isPresent()) {
            return Calls.statement(
                    "$L",
                    new VarintWrites(unit.scope(), varint.get())
                            .write(
                                    "target",
                                    start,
                                    holder.size(),
                                    slots.load(
                                                    slots.wire(),
                                                    slots.ofPart(holder.getter().part()))
                                            .code()));
        }
        if (holder.keepsArray()) {
            return Template.of("""
                    if ($1L == target) {
                        System.arraycopy($2L, 0, target, $3L, $4L);
                    } else {
                        System.arraycopy($1L, $5L, target, $3L, $4L);
                    }
                    """, holder.value(), holder.rescued(), start, holder.size(), holder.from());
        }
        if (holder.isEvenList() && holder.content().number().isPresent()) {
            return new Contents(unit).putNumbers(holder, start);
        }
        if (holder.isRendered() || holder.nested().isEmpty()) {
            CodeBlock copy = Template.line(
                    "System.arraycopy($L, 0, target, $L, $L)",
                    holder.isRendered() ? holder.rendering() : holder.value() + (holder.isEvenList() ? ".store" : ""),
                    start,
                    holder.size());
            // Lists are often empty, and the call costs as much as a short copy.
            return holder.getter().isList() ? Calls.onlyIf(CodeBlock.of("$L != 0", holder.size()), copy) : copy;
        }
        Handover nested = holder.nested().get();
        return holder.getter().isList()
                ? Template.of(
                        """
                        for (int index = 0, next = $1L; index < $2L.size(); index++) {
                            next = $3L;
                        }
                        """,
                        start,
                        holder.value(),
                        nested.write(
                                holder.value() + ".get(index)",
                                "target",
                                "next",
                                new Sealing(unit).addressesFor(nested)))
                : Calls.statement(
                        "$L", nested.write(holder.value(), "target", start, new Sealing(unit).addressesFor(nested)));
    }

    private CodeBlock fill(Object from, Object to, int value) {
        String helper = unit.scope().define("""
                /** Even a fill of no bytes takes time. */
                static void pad(byte[] target, int from, int to, int value) {
                    if (from != to) {
                        Arrays.fill(target, from, to, (byte) value);
                    }
                }""");
        return Calls.statement(
                "$L(target, $L, $L, $L)", helper, from, to, value == 0 ? "0" : Literals.hex(value, false));
    }

    static CodeBlock at(Java offset) {
        return offset.code().toString().equals("0") ? CodeBlock.of("at") : CodeBlock.of("at + $L", offset.code());
    }
}

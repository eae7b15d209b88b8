package dev.wirefield.engine;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A message that the reference is putting together. */
final class Draft extends Contents {
    /** The way that was taken through each equation. */
    List<Equation.Way> ways = List.of();

    /** Whether a length or a count was more than its field can state. */
    boolean overflows;

    Draft(Shape shape, long[] givens) {
        super(shape, givens);
    }

    Draft copy() {
        Draft copy = new Draft(shape, givens);
        copy.ways = ways;
        for (Part part : shape.parts) {
            copy.present[part.index] = has(part);
            copy.wire[part.index] = part.kind == Part.Kind.BLOCK ? wire[part.index].clone() : wire[part.index];
            copy.items.set(part.index, itemsOf(part));
        }
        return copy;
    }

    @Override
    public long remainingAt(int part, int offset) {
        return size() - (long) startOf(part) - offset;
    }

    /** With the padding, and with zeros for checksums. */
    byte[] bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(size() + Math.floorMod(-size(), shape.align));
        shape.parts.stream().filter(this::has).forEach(part -> bytes.put(wire[part.index]));
        return bytes.array();
    }

    /** Sets what a span holds. Its bytes get their padding when the draft is settled. */
    void hold(Part part, List<Item> content) {
        items.set(part.index, List.copyOf(content));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.forEach(item -> bytes.writeBytes(item.bytes));
        if (!part.padded) {
            part.terminator.ifPresent(bytes::write);
        }
        wire[part.index] = bytes.toByteArray();
    }

    /** One number of a span, if that can hold it. */
    Optional<Item> number(Part part, BigInteger raw) {
        ScalarField field = part.number();
        long bits = raw.longValue() & Samples.ones(field.range.width());
        byte[] fixed = new byte[part.layout.size];
        bitsOf(part, field, 0).write(fixed, 0, bits);
        return part.varint
                .map(varint -> varint.write(raw))
                .orElse(Optional.of(fixed).filter(bytes -> field.range.contains(raw)))
                .map(bytes -> new Item(0, bits, bytes, Optional.empty()));
    }

    /** The raw number of a given or an operand, which counts even where its part is absent. */
    long raw(String name) {
        int given = shape.names().givens.indexOf(name);
        return given >= 0
                ? givens[given]
                : rangeOf(name).numberOf(rawOf(shape.names().operand(name))).longValue();
    }

    RawRange rangeOf(String name) {
        if (shape.names().givens.contains(name)) {
            return ((ScalarField) shape.givens.field(name)).range;
        }
        Operand operand = shape.names().operand(name);
        return new RawRange(operand.bits().width(), operand.signed());
    }

    /** Returns false, and changes nothing, if the given or the operand cannot hold that raw number. */
    boolean set(String name, long raw) {
        RawRange range = rangeOf(name);
        BigInteger number = range.width() == Long.SIZE ? range.numberOf(raw) : BigInteger.valueOf(raw);
        if (!range.contains(number)) {
            return false;
        }
        int given = shape.names().givens.indexOf(name);
        if (given >= 0) {
            givens[given] = raw;
            return true;
        }
        Operand operand = shape.names().operand(name);
        Part part = shape.parts.get(operand.part());
        if (shape.names().own(name).flatMap(Getter::field).orElse(null) instanceof TextField text
                && !text.spells(Arrays.copyOfRange(
                        ByteBuffer.allocate(Long.BYTES).putLong(raw).array(), Long.BYTES - text.length, Long.BYTES))) {
            return false;
        }
        if (part.kind == Part.Kind.BLOCK) {
            operand.bitsIn(this).write(wire[part.index], 0, raw);
            return true;
        }
        Optional<Item> item = part.holdsNumbers() ? number(part, number) : changed(part, name, raw);
        item.ifPresent(content -> hold(part, List.of(content)));
        return item.isPresent();
    }

    /** A copy with those bits of a given or an operand flipped, if it can hold the result. */
    Optional<Draft> flipped(String name, long bits) {
        return Optional.of(copy()).filter(copy -> copy.set(name, raw(name) ^ bits));
    }

    private Optional<Item> changed(Part part, String name, long raw) {
        if (itemsOf(part).isEmpty()) {
            return Optional.empty();
        }
        if (part.kind == Part.Kind.MESSAGE) {
            Draft nested = itemOf(part).draft().copy();
            return Optional.of(nested)
                    .filter(draft -> draft.setInside(name.substring(name.indexOf('.') + 1), raw))
                    .map(Item::of);
        }
        byte[] bytes = itemOf(part).bytes.clone();
        shape.names().operand(name).bitsIn(this).write(bytes, 0, raw);
        return Optional.of(Item.of(bytes));
    }

    /** A name that only an enclosing message uses can be set where it is a getter of this one. */
    boolean setInside(String name, long raw) {
        return (shape.names().own(name).isPresent() || shape.inner.containsKey(name)) && set(name, raw);
    }
}

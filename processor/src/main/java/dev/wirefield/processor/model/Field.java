package dev.wirefield.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A getter and its bits.
 *
 * @param runs the pieces, most significant first; of element 0 where it repeats. A kind that is no scalar has one run
 *     of whole bytes
 * @param constant the fixed bit pattern, in the low {@link #width} bits
 */
public record Field(
        String name,
        Kind kind,
        List<Run> runs,
        Optional<Repeat> repeat,
        boolean alias,
        OptionalLong constant,
        Position position) {
    public Field {
        runs = List.copyOf(runs);
    }

    /** The bits of one element. */
    public int width() {
        return runs.stream().mapToInt(Run::length).sum();
    }

    /** The first byte of element 0. */
    public int firstByte() {
        return runs.stream().mapToInt(Run::firstByte).min().orElseThrow();
    }

    /** The bytes of one element of a kind that is no scalar. */
    public int byteCount() {
        return width() / 8;
    }

    /** The number of elements: 1 where the field does not repeat. */
    public int count() {
        return repeat.map(Repeat::count).orElse(1);
    }

    public int stride() {
        return repeat.map(Repeat::stride).orElse(0);
    }

    public List<Run> runsOf(int index) {
        int distance = index * stride();
        return runs.stream().map(run -> run.movedBy(distance)).toList();
    }

    /** The numbers that a scalar's bits can stand for. */
    public Range rawRange() {
        return Range.ofBits(width(), kind.signed());
    }

    public Optional<Layout> nested() {
        return kind instanceof Kind.Nested nested ? Optional.of(nested.layout()) : Optional.empty();
    }

    /** The enum or message that the getter returns. */
    public Optional<TypeRef> userType() {
        return kind instanceof Kind.Enumerated enumerated ? Optional.of(enumerated.type()) : nested().map(Layout::type);
    }

    public FieldApi api() {
        return new FieldApi(this);
    }
}

package dev.wirefield.processor.model.variable;

import dev.wirefield.processor.model.Conversion;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Range;
import java.math.BigInteger;
import java.util.Optional;

/**
 * A getter that an expression names.
 *
 * @param name with dots where it lies in a nested message
 * @param part the part that holds it; -1 for a given or an element's getter
 * @param field a scalar, with its runs counted from the start of the part or the element
 * @param back for a getter that is found from its element's end, how far before that end its runs are counted from
 * @param little where its byte order is given: whether that is little-endian
 */
public record Operand(
        String name, Source source, int part, Field field, int back, Optional<Expression> little, Role role) {
    public enum Source {
        BLOCK,
        VARINT,
        GIVEN,
        /** In a message that a span holds. */
        NESTED,
        /** In the element that {@code @Until} is testing. */
        ELEMENT,
        /** The byte order that is passed to that element. */
        ELEMENT_ORDER
    }

    /** What a builder may do with it. */
    public enum Role {
        LENGTH_OR_TAG,
        TAG,
        READ_ONLY
    }

    public boolean isFlag() {
        return field.conversionOf(Conversion.Flag.class).isPresent();
    }

    public long factor() {
        return scale().map(scale -> (long) scale.factor()).orElse(1L);
    }

    public long bias() {
        return scale().map(scale -> (long) scale.bias()).orElse(0L);
    }

    public boolean isScaled() {
        return factor() != 1 || bias() != 0;
    }

    /** Expressions work in {@code long}, so 64 bits count as signed. */
    public Range rawRange() {
        return field.width() == Long.SIZE ? Range.of(Primitive.LONG) : field.rawRange();
    }

    /** Whether expressions see its upper half as negative, which no other reader would. */
    public boolean isUnsignedLong() {
        return field.width() == Long.SIZE && !field.encoding().signed();
    }

    /** Its values, and the zero that stands for an absent one. */
    public Range range() {
        Range values = scale().map(rawRange()::scaledBy).orElse(rawRange());
        return new Range(values.min().min(BigInteger.ZERO), values.max().max(BigInteger.ZERO));
    }

    private Optional<Conversion.Scaled> scale() {
        return field.scalar()
                .map(Kind.Scalar::conversion)
                .filter(Conversion.Scaled.class::isInstance)
                .map(Conversion.Scaled.class::cast);
    }
}

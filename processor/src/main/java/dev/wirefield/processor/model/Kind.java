package dev.wirefield.processor.model;

import java.util.List;
import java.util.Optional;

/** What a field's bits mean. */
public sealed interface Kind {
    /** Whether the bits are a two's complement number. */
    default boolean signed() {
        return false;
    }

    /** A kind of at most 64 bits, which may be split into pieces. */
    sealed interface Scalar extends Kind {}

    /** A scalar that its getter returns as a number. */
    sealed interface Numeric extends Scalar {
        Primitive type();
    }

    record Flag() implements Scalar {}

    record Integral(Primitive type, boolean signed, boolean hex) implements Numeric {}

    record Floating(Primitive type) implements Numeric {}

    record Scaled(Primitive type, boolean signed, double factor, double divisor, double bias) implements Numeric {
        public double apply(long raw) {
            return (double) raw * factor / divisor + bias;
        }

        /** The distance between neighbouring results. */
        public double step() {
            return Math.abs(factor / divisor);
        }
    }

    /**
     * An enum.
     *
     * @param codes the unsigned code of each constant, in rising order
     * @param unknown the constant that every other code reads as
     */
    record Enumerated(TypeRef type, List<Code> codes, Optional<String> unknown) implements Scalar {}

    record Code(String constant, long value) {}

    record Bytes() implements Kind {}

    /** A string in the charset of that canonical name, filled up with the byte {@code pad}. */
    record Text(String charset, byte pad) implements Kind {}

    record Nested(Layout layout) implements Kind {}
}

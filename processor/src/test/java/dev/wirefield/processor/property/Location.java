package dev.wirefield.processor.property;

import java.math.BigInteger;
import java.util.List;

/** The pieces of one value, most significant first. */
record Location(List<Piece> pieces) {
    Location element(int base, int bitsFurther) {
        return new Location(pieces.stream()
                .map(piece -> piece.from(base).further(bitsFurther))
                .toList());
    }

    BigInteger read(byte[] storage) {
        BigInteger value = BigInteger.ZERO;
        for (Piece piece : pieces) {
            value = value.shiftLeft(piece.width()).or(piece.read(storage));
        }
        return value;
    }

    /** Keeps the value's low bits. */
    void write(byte[] storage, BigInteger value) {
        int below = pieces.stream().mapToInt(Piece::width).sum();
        for (Piece piece : pieces) {
            below -= piece.width();
            piece.write(storage, value.shiftRight(below));
        }
    }
}

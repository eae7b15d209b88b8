package dev.wirefield.processor.property;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * A range of bits as it is declared, from {@code lowest}, its smallest bit number. All arithmetic reads the whole
 * storage as one {@link BigInteger} in the range's byte order, and so shares nothing with the processor.
 */
record Piece(Notation notation, int offset, int lowest, int width) {
    static Piece ofBytes(int offset, int length) {
        return new Piece(Notation.WHOLE_BYTES, offset, 0, 8 * length);
    }

    static BigInteger ones(int width) {
        return BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE);
    }

    /** The low {@code length} bytes of a number, most significant first. */
    static byte[] toBytes(BigInteger number, int length) {
        byte[] padded = number.and(ones(8 * length)).setBit(8 * length).toByteArray();
        return Arrays.copyOfRange(padded, 1, padded.length);
    }

    /** The same range, that many bits further on in its byte order. */
    Piece further(int bits) {
        return new Piece(notation, offset, notation.wordMatters() ? lowest - bits : lowest + bits, width);
    }

    /** The same range in a message that starts at byte {@code base}. */
    Piece from(int base) {
        return new Piece(notation, base + offset, lowest, width);
    }

    boolean liesWithin(int size) {
        return shift(size) >= 0 && shift(size) + width <= 8 * size;
    }

    BigInteger read(byte[] storage) {
        BigInteger all = new BigInteger(1, inOrder(storage));
        return all.shiftRight(shift(storage.length)).and(ones(width));
    }

    void write(byte[] storage, BigInteger value) {
        BigInteger change = value.and(ones(width)).subtract(read(storage)).shiftLeft(shift(storage.length));
        BigInteger all = new BigInteger(1, inOrder(storage)).add(change);
        System.arraycopy(inOrder(toBytes(all, storage.length)), 0, storage, 0, storage.length);
    }

    /** How many bits of the storage are less significant than this range. */
    private int shift(int size) {
        int belowWord = notation.little() ? 8 * offset : 8 * (size - offset) - notation.word();
        return belowWord + (notation.msb0() ? notation.word() - lowest - width : lowest);
    }

    private byte[] inOrder(byte[] bytes) {
        byte[] ordered = new byte[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            ordered[i] = bytes[notation.little() ? bytes.length - 1 - i : i];
        }
        return ordered;
    }
}

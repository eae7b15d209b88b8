package dev.wirefield.messages.ethernet;

import java.nio.ByteBuffer;

/** Computes {@link Ipv4#headerChecksum}, whatever that field holds now. The header's {@code ihl} must be set. */
public final class Ipv4Checksum {
    private static final int ALL_ONES = 0xFFFF;

    private Ipv4Checksum() {}

    /**
     * Returns the checksum of the header at {@code offset}, options included.
     *
     * @throws IllegalArgumentException if {@code ihl} is less than 5
     */
    public static int of(byte[] packet, int offset) {
        return of(ByteBuffer.wrap(packet), offset);
    }

    /**
     * Returns the checksum of the header at the absolute index {@code offset}, options included.
     *
     * @throws IllegalArgumentException if {@code ihl} is less than 5
     */
    public static int of(ByteBuffer packet, int offset) {
        Ipv4 header = Ipv4Accessor.wrap(packet, offset);
        int length = header.ihl() * Integer.BYTES;
        if (length < Ipv4Accessor.SIZE) {
            throw new IllegalArgumentException("Ipv4.ihl is " + header.ihl() + ", but a header has at least 5 words");
        }
        ByteBuffer words = packet.slice(offset, length);
        int sum = -header.headerChecksum();
        while (words.hasRemaining()) {
            sum += words.getChar();
        }
        // A ones' complement sum is the remainder by 0xFFFF, with 0xFFFF itself in place of zero.
        return Math.floorMod(-sum, ALL_ONES);
    }
}

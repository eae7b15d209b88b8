package dev.wirefield.messages.packet;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Computes the VCRC: a bit-reflected CRC-16 with the polynomial 0x100B, which the JDK does not have. */
final class VariantCrc {
    private static final int REFLECTED_POLYNOMIAL = 0xD008;
    private static final int ONES = 0xFFFF;
    private static final int[] TABLE =
            IntStream.range(0, 256).map(VariantCrc::remainder).toArray();

    private VariantCrc() {}

    static int of(ByteBuffer packet, int length) {
        int crc = ONES;
        for (int i = 0; i < length; i++) {
            crc = (crc >>> Byte.SIZE) ^ TABLE[(crc ^ packet.get(i)) & 0xFF];
        }
        return crc ^ ONES;
    }

    private static int remainder(int octet) {
        int crc = octet;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            crc = (crc >>> 1) ^ ((crc & 1) * REFLECTED_POLYNOMIAL);
        }
        return crc;
    }
}

package dev.wirefield.messages.packet;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CrcTest {
    private static final String GRH_VARIANT = "0fffffff 000000ff";

    @Test
    void theVcrcOfTheUsualCheckTextIs0A3D() {
        assertEquals(0x0A3D, VariantCrc.of(ByteBuffer.wrap("123456789".getBytes(StandardCharsets.US_ASCII)), 9));
    }

    @ParameterizedTest
    @EnumSource
    void writesTheCrc32OfTheMaskedPacketLowByteFirst(Carrier carrier) {
        for (int length : new int[] {0, 1, 7, 64, 301, 4096}) {
            byte[] bytes = carrier.packet(0x04, length);
            byte[] expected = bytes.clone();
            ByteBuffer trailer = ByteBuffer.wrap(expected).order(ByteOrder.LITTLE_ENDIAN);
            int icrc = bytes.length - (carrier.isNative() ? 6 : 4);
            trailer.putInt(icrc, referenceIcrc(carrier, bytes, icrc));
            if (carrier.isNative()) {
                trailer.putShort(icrc + 4, (short) VariantCrc.of(trailer, icrc + 4));
            }

            carrier.parse(bytes).updateCrcs();

            assertArrayEquals(expected, bytes);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theIcrcNoticesEveryBitButTheVariantOnesAndTheVcrcNoticesAll(Carrier carrier) {
        byte[] bytes = carrier.packet(0x04, 5);
        RdmaPacket packet = carrier.parse(bytes).updateCrcs();
        byte[] sound = bytes.clone();
        BitSet unseen = variantBits(carrier);
        if (carrier.isNative()) {
            unseen.set(8 * (bytes.length - 2), 8 * bytes.length);
        }

        for (int bit = 0; bit < 8 * bytes.length; bit++) {
            BitSet flipped = BitSet.valueOf(sound);
            flipped.flip(bit);
            byte[] damaged = Arrays.copyOf(flipped.toByteArray(), bytes.length);
            System.arraycopy(damaged, 0, bytes, 0, bytes.length);

            assertEquals(unseen.get(bit), packet.hasValidIcrc(), "bit " + bit);
            assertEquals(!carrier.isNative(), packet.hasValidVcrc(), "bit " + bit);
            assertArrayEquals(damaged, bytes);
        }
    }

    private static int referenceIcrc(Carrier carrier, byte[] bytes, int end) {
        BitSet bits = BitSet.valueOf(bytes);
        bits.or(variantBits(carrier));
        int start = carrier.network() - 8;
        CRC32 crc = new CRC32();
        crc.update(Arrays.copyOf(bits.toByteArray(), end), start, end - start);
        return (int) crc.getValue();
    }

    private static BitSet variantBits(Carrier carrier) {
        byte[] mask = new byte[carrier.bth + 12];
        put(mask, carrier.bth + 4, "ff");
        put(mask, 0, carrier == Carrier.NATIVE ? "f0" : "ff".repeat(carrier.network()));
        switch (carrier) {
            case NATIVE -> {}
            case NATIVE_GRH, ROCE_V1, ROCE_V1_VLAN -> put(mask, carrier.network(), GRH_VARIANT);
            case IPV4, IPV4_OPTIONS, IPV4_TWO_VLANS -> {
                put(mask, carrier.network(), "00ff0000 00000000 ff00ffff");
                put(mask, carrier.bth - 2, "ffff");
            }
            case IPV6, IPV6_VLAN -> {
                put(mask, carrier.network(), GRH_VARIANT);
                put(mask, carrier.bth - 2, "ffff");
            }
        }
        return BitSet.valueOf(mask);
    }

    private static void put(byte[] mask, int at, String hex) {
        ByteBuffer.wrap(mask).put(at, HexFormat.of().parseHex(hex.replace(" ", "")));
    }
}

package dev.wirefield.messages.ethernet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Ipv4ChecksumTest {
    @ParameterizedTest
    @CsvSource({
        // 4500 + 0134 + 4000 + 4011 + C000 + 0201 + C000 + 0202 = 24A48, which folds to 4A4A.
        "45000134000040004011ffffc0000201c0000202, 0xB5B5",
        // A sum of exactly FFFF gives 0, never FFFF.
        "4500baff00000000000012340000000000000000, 0",
        "460000000000000000000000000000000000000001010101, 0xB7FD"
    })
    void sumsTheHeaderAndItsOptionsWithoutTheOldChecksum(String header, int checksum) {
        byte[] bytes = HexFormat.of().parseHex("aa" + header + "bbbb");

        assertEquals(checksum, Ipv4Checksum.of(bytes, 1));
        assertEquals(
                checksum, Ipv4Checksum.of(ByteBuffer.wrap(bytes).position(5).order(ByteOrder.LITTLE_ENDIAN), 1));
    }

    @Test
    void refusesAHeaderWhoseLengthIsNotSet() {
        assertThrows(IllegalArgumentException.class, () -> Ipv4Checksum.of(new byte[20], 0));
    }
}

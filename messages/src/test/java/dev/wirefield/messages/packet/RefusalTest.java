package dev.wirefield.messages.packet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wirefield.messages.transport.BthAccessor;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
            NATIVE       |  1 | 0x00 | a raw packet
            NATIVE       |  1 | 0x01 | raw IPv6
            IPV4         | 13 | 0x06 | ARP
            IPV4         | 14 | 0x65 | another IP version
            IPV4         | 14 | 0x44 | an IPv4 header under 20 bytes
            IPV4         | 20 | 0x20 | a first fragment
            IPV4         | 21 | 0x01 | a later fragment
            IPV4         | 23 | 0x06 | TCP
            IPV4         | 37 | 0xB8 | another UDP port
            IPV6         | 14 | 0x40 | another IP version
            IPV6         | 20 | 0x2C | an IPv6 fragment
            IPV6         | 57 | 0xB8 | another UDP port
            ROCE_V1_VLAN | 17 | 0x06 | FCoE behind a tag
            """)
    void otherTrafficIsEmpty(Carrier carrier, int index, int value, String what) {
        byte[] bytes = carrier.packet(0x04, 8);
        bytes[index] = (byte) value;

        assertEquals(Optional.empty(), carrier.tryParse(bytes), what);
    }

    @ParameterizedTest
    @CsvSource({
        "NATIVE, 8",
        "NATIVE_GRH, 8",
        "ROCE_V1, 14",
        "ROCE_V1_VLAN, 18",
        "IPV4, 42",
        "IPV4_OPTIONS, 50",
        "IPV6, 62"
    })
    void aCutIsMalformedOnceAWholeHeaderSaysRdma(Carrier carrier, int length) {
        byte[] bytes = carrier.packet(0x04, 8);

        assertEquals(Optional.empty(), carrier.tryParse(Arrays.copyOf(bytes, length - 1)));
        assertThrows(MalformedPacketException.class, () -> carrier.tryParse(Arrays.copyOf(bytes, length)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NATIVE     |  5 |    7 | Lrh at byte 0: packetLength, with the 2-byte VCRC, needs a packet of 30 bytes, but it is cut at 26
            NATIVE     |  5 |    0 | Bth at byte 8: with the ICRC it needs a packet of 24 bytes, but the length field ends it at 0
            NATIVE     |  8 | 0x4A | Rdeth at byte 20: with the ICRC it needs a packet of 28 bytes, but the length field ends it at 24
            NATIVE     |  9 | 0x20 | Bth at byte 8: padCount is 2, but only 0 bytes lie between the headers and the ICRC
            NATIVE_GRH | 13 |   20 | Grh at byte 8: payloadLength ends the packet at byte 68, but Lrh.packetLength at 64
            NATIVE_GRH | 14 |   17 | Grh at byte 8: nextHeader is 0x11, not 0x1b for a BTH
            ROCE_V1    | 19 |   20 | Grh at byte 14: payloadLength needs a packet of 74 bytes, but it is cut at 70
            IPV4       | 17 |   40 | Udp at byte 34: length ends the packet at byte 58, but Ipv4.totalLength at 54
            IPV4       | 42 | 0x0C | Reth at byte 54: with the ICRC it needs a packet of 74 bytes, but the length field ends it at 58
            IPV6       | 59 |    4 | Udp at byte 54: length ends the packet at byte 58, but Ipv6.payloadLength at 78
            """)
    void aContradictionNamesItsHeaderAndItsNumbers(Carrier carrier, int index, int value, String message) {
        byte[] bytes = carrier.packet(0x04, 0);
        bytes[index] = (byte) value;

        assertEquals(
                message,
                assertThrows(MalformedPacketException.class, () -> carrier.tryParse(bytes))
                        .getMessage());
    }

    @Test
    void aShortMadIsMalformed() {
        byte[] bytes = Carrier.NATIVE.packet(0x64, 8 + 255);
        BthAccessor.wrap(bytes, 8).setDestQp(1);

        assertEquals(
                "Mad at byte 28: a send to queue pair 0 or 1 carries 256 bytes, but the payload has 255",
                assertThrows(MalformedPacketException.class, () -> RdmaPacket.parseInfiniBand(bytes))
                        .getMessage());
    }
}

package dev.wirefield.tests.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The uses that docs/cookbook.md shows. */
class RecipesTest {
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    /** IPv4 with a router alert, TCP with a maximum segment size, "hi", and two bytes of link padding. */
    private final byte[] datagram =
            HEX.parseHex("46 BA 00 32 1C 46 40 00 40 06 9C 8A C0 00 02 01 C6 33 64 02 94 04 00 00"
                    + " C0 00 00 50 9A BC DE F0 00 00 00 01 60 12 FA F0 0E 84 00 00 02 04 05 B4 68 69 00 00");

    @Test
    void findsOptionsAndPayload() {
        TcpSegment segment = TcpSegment.in(ByteBuffer.wrap(datagram));

        assertEquals(80, segment.header().destinationPort());
        assertEquals(ByteBuffer.wrap(HEX.parseHex("02 04 05 B4")), segment.options());
        assertEquals("hi", StandardCharsets.US_ASCII.decode(segment.payload()).toString());
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource({
        "0, 0x44, IP header too short",
        "3, 0x10, datagram shorter than its header",
        "3, 0xFF, datagram longer than the capture",
        "6, 0x20, a fragment",
        "9, 0x11, UDP",
        "36, 0x40, TCP header too short",
        "36, 0xF0, TCP header longer than the segment"
    })
    void refusesWhatIsNoWholeSegment(int index, int value, String fault) {
        datagram[index] = (byte) value;
        assertThrows(IllegalArgumentException.class, () -> TcpSegment.in(ByteBuffer.wrap(datagram)), fault);
    }

    @Test
    void buildsACanFrameFromPhysicalValues() {
        byte[] data = EngineFrameAccessor.allocate()
                .setEngineSpeed(1512.5)
                .setCoolant(90)
                .setTorque(-250)
                .setRoadSpeed(88.5)
                .toByteArray();
        assertEquals("44 2F 82 E0 C0 00 22 92", HEX.formatHex(data));
    }

    @Test
    void patchesABranch() {
        byte[] code = HEX.parseHex("E3 1E B5 FE");
        RiscVBranchAccessor branch = RiscVBranchAccessor.wrap(code).checkConstants();
        branch.setDisplacementExact(2730);
        assertThrows(IllegalArgumentException.class, () -> branch.setDisplacementExact(4096)); // too far
        assertThrows(IllegalArgumentException.class, () -> branch.setDisplacementExact(7)); // odd
        assertEquals("E3 15 B5 2A", HEX.formatHex(code));
    }

    @Test
    void scansAFeedWithoutObjects() {
        ByteBuffer feed = ByteBuffer.allocateDirect(64);
        ItchAddOrderAccessor.wrap(feed, 2).clearAll().setShares(300);
        int at = 2;
        long shares = 0;
        if (ItchHeaderFields.type(feed, at) == 'A') {
            shares += ItchAddOrderFields.shares(feed, at);
        }
        assertEquals(300, shares);
    }

    @Test
    void defaultMethodsGiveMeaning() {
        assertEquals(1.5, PesTimestampAccessor.allocate().setTicks(135_000).seconds());
        assertTrue(AisPositionReportAccessor.allocate().setLongitude(-180).hasPosition());
        assertFalse(AisPositionReportAccessor.allocate().setLongitude(181).hasPosition());
    }
}

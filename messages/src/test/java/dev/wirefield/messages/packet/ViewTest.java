package dev.wirefield.messages.packet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.messages.transport.Bth;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ViewTest {
    @ParameterizedTest
    @EnumSource
    void aBufferIsReadFromPositionToLimitAndThenLeftAlone(Carrier carrier) {
        byte[] bytes = carrier.packet(0x0A, 16 + 5);
        String text = carrier.parse(bytes).updateCrcs().toString();
        int size = bytes.length + 10;
        for (ByteBuffer buffer : List.of(
                ByteBuffer.allocate(size),
                ByteBuffer.allocate(size + 9).slice(9, size),
                ByteBuffer.allocateDirect(size))) {
            buffer.put(3, bytes).position(3).limit(3 + bytes.length).order(ByteOrder.LITTLE_ENDIAN);

            RdmaPacket packet = carrier.parse(buffer).updateCrcs();
            RdmaPacket readOnly = carrier.parse(buffer.asReadOnlyBuffer());

            assertEquals(
                    List.of(3, 3 + bytes.length, ByteOrder.LITTLE_ENDIAN),
                    List.of(buffer.position(), buffer.limit(), buffer.order()));
            assertEquals(ByteBuffer.wrap(bytes), buffer);
            buffer.limit(buffer.limit() - 1);
            assertThrows(MalformedPacketException.class, () -> carrier.parse(buffer));
            buffer.limit(0).order(ByteOrder.BIG_ENDIAN);
            assertEquals(text, packet.toString());
            assertEquals(text, readOnly.toString());
            assertEquals(OptionalInt.of(carrier.bth), packet.offsetOf(Bth.class));
            assertThrows(ReadOnlyBufferException.class, readOnly::updateCrcs);
        }
    }

    @Test
    void headersAndThePayloadWriteThroughToTheCallersBytes() {
        byte[] bytes = Carrier.NATIVE.packet(0x0A, 16 + 1);
        RdmaPacket packet = Carrier.NATIVE.parse(bytes);

        packet.reth().orElseThrow().setRKey(0xCAFEF00D);
        packet.payload().put((byte) 0x77);

        assertEquals("cafef00d0d0e0f1077", HexFormat.of().formatHex(bytes, 28, 37));
        assertEquals(1, packet.payload().remaining());
    }

    @Test
    void aFrameIsEditedInPlace() {
        byte[] frame = Carrier.IPV4.packet(0x0A, 16);

        RdmaPacket packet = RdmaPacket.parseEthernet(frame).orElseThrow();
        int psn = packet.bth().psn();
        packet.reth().ifPresent(reth -> reth.setRKey(0xCAFEF00D)); // writes into frame
        packet.updateCrcs();

        assertEquals(489, psn);
        assertEquals("cafef00d", HexFormat.of().formatHex(frame, 62, 66));
        assertTrue(Carrier.IPV4.parse(frame).hasValidIcrc());
    }

    @Test
    void theTextListsEveryVlanTagThoughTheAccessorGivesTheFirst() {
        RdmaPacket packet = Carrier.IPV4_TWO_VLANS.parse(Carrier.IPV4_TWO_VLANS.packet(0xE1, 3));

        assertEquals(100, packet.vlanTag().orElseThrow().vlanId());
        assertEquals(
                List.of(
                        "RoCE v2 (IPv4) opcode 0xe1, 3-byte payload",
                        "  at 0: Ethernet",
                        "  at 14: VlanTag",
                        "  at 18: VlanTag",
                        "  at 22: Ipv4",
                        "  at 42: Udp",
                        "  at 50: Bth",
                        "  ICRC 0x00000000 is INVALID: the bytes give "),
                packet.toString()
                        .lines()
                        .map(line -> line.replaceAll("\\[.*|0x\\w{8}$", ""))
                        .toList());
    }

    @Test
    void theDumpShowsThePayloadWithoutThePad() {
        String dump = Carrier.IPV4.parse(Carrier.IPV4.packet(0x04, 17)).toDump();

        assertTrue(
                dump.contains("\nPayload\n0000  01 02 03 04 05 06 07 08 09 0a 0b 0c 0d 0e 0f 10\n0010  11\n\nICRC"),
                dump);
    }

    @Test
    void aTypeThatIsNoHeaderHasNoOffset() {
        assertEquals(
                OptionalInt.empty(),
                Carrier.NATIVE.parse(Carrier.NATIVE.packet(4, 0)).offsetOf(String.class));
    }
}

package dev.wirefield.messages.packet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** Cuts and corrupts a sound packet, and requires that nothing but the documented outcomes follow. */
public final class Damage {
    private Damage() {}

    /** No cut may pass for a whole packet, and once a cut is known to be RDMA, so is every longer one. */
    public static void cutEverywhere(byte[] packet, Function<byte[], Optional<RdmaPacket>> parser) {
        boolean known = false;
        for (int length = 0; length < packet.length; length++) {
            try {
                assertEquals(Optional.empty(), parser.apply(Arrays.copyOf(packet, length)), "cut at " + length);
                assertFalse(known, "cut at " + length);
            } catch (MalformedPacketException e) {
                known = true;
            }
        }
        assertTrue(known, "no cut was reported");
    }

    public static void corrupt(byte[] packet, Function<byte[], Optional<RdmaPacket>> parser, int rounds) {
        Random random = new Random(Arrays.hashCode(packet));
        for (int round = 0; round < rounds; round++) {
            byte[] bytes = Arrays.copyOf(
                    packet, random.nextInt(8) == 0 ? 1 + random.nextInt(packet.length + 8) : packet.length);
            for (int hits = 1 + random.nextInt(4); hits > 0; hits--) {
                // The headers decide the walk, so they take most of the hits.
                int reach = random.nextInt(4) == 0 ? bytes.length : Math.min(bytes.length, 100);
                bytes[random.nextInt(reach)] = (byte) random.nextInt(random.nextBoolean() ? 256 : 32);
            }
            String hex = HexFormat.of().formatHex(bytes);
            try {
                parseOrRefuse(bytes, parser).ifPresent(Damage::use);
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("On " + hex, e);
            }
        }
    }

    private static Optional<RdmaPacket> parseOrRefuse(byte[] bytes, Function<byte[], Optional<RdmaPacket>> parser) {
        try {
            return parser.apply(bytes);
        } catch (MalformedPacketException e) {
            assertTrue(e.getMessage().matches("\\w+ at byte \\d+: .+"), e.getMessage());
            return Optional.empty();
        }
    }

    private static void use(RdmaPacket packet) {
        boolean valid = packet.hasValidIcrc() && packet.hasValidVcrc();
        String lines = packet.toString();
        String tables = packet.toDump();
        assertEquals(valid, !lines.contains("INVALID: "));
        for (String name : Headers.views(packet).keySet()) {
            assertTrue(lines.contains(name + "[") && tables.contains(name + " at byte "), name);
        }
        packet.updateCrcs();
        assertTrue(packet.hasValidIcrc() && packet.hasValidVcrc());
    }
}

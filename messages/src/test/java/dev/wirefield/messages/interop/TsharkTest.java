package dev.wirefield.messages.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wirefield.messages.cm.ServiceIds;
import dev.wirefield.messages.packet.Carrier;
import dev.wirefield.messages.packet.Headers;
import dev.wirefield.messages.packet.RdmaPacket;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("interop")
class TsharkTest {
    /** One line of tshark-fields.txt. */
    private record Mapping(String layout, String field, String tshark, String note) {
        boolean steersTheWalk() {
            return note.equals("steers");
        }
    }

    private record Sample(ByteBuffer bytes, Map<Mapping, BigInteger> values, Set<Mapping> printedAsBytes) {}

    private static final int ROUNDS = 8;

    private final Random random = new Random(4791);
    private final Map<String, List<Map<String, String>>> layouts = Reference.rowsBy("message", "layouts.tsv");

    @Test
    void tsharkDecodesTheValuesThatWereSet(@TempDir Path folder) throws Exception {
        List<Mapping> mappings = mappings();
        List<String> fields = mappings.stream().map(Mapping::tshark).distinct().toList();
        Set<Mapping> unseen = new HashSet<>(mappings);
        Set<String> differences = new TreeSet<>();
        for (Carrier carrier : Carrier.values()) {
            List<Sample> samples = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                for (byte[] bytes : blankPackets(carrier)) {
                    samples.add(fill(carrier, bytes, mappings));
                }
            }
            List<Map<String, String>> decoded = Tshark.decode(
                    folder,
                    carrier.isNative(),
                    samples.stream().map(sample -> sample.bytes().array()).toList(),
                    fields);
            assertEquals(samples.size(), decoded.size());
            for (int i = 0; i < samples.size(); i++) {
                Sample sample = samples.get(i);
                for (Mapping mapping : sample.values().keySet()) {
                    String text = decoded.get(i).get(mapping.tshark());
                    BigInteger set = sample.values().get(mapping);
                    unseen.remove(mapping);
                    if (text.isEmpty()
                            || !set.equals(
                                    Tshark.number(text, sample.printedAsBytes().contains(mapping)))) {
                        differences.add(
                                mapping + " on " + carrier + ": set 0x" + set.toString(16) + ", decoded " + text);
                    }
                }
            }
        }
        assertEquals("", String.join("\n", differences));
        assertEquals(Set.of(), unseen);
    }

    /** RD is left out, since tshark looks for its headers 8 bytes late, and so is XRC, which it does not decode. */
    private static List<byte[]> blankPackets(Carrier carrier) {
        List<byte[]> packets = new ArrayList<>();
        IntStream.of(0x04, 0x05, 0x0B, 0x10, 0x12, 0x13, 0x17, 0x2A, 0x65)
                .forEach(opcode -> packets.add(carrier.packet(opcode, 41)));
        IntStream.of(0x10, 0x12, 0x13, 0x14, 0x15, 0x16).forEach(id -> packets.add(carrier.mad(0x07, id)));
        IntStream.of(0x01, 0x35, 0x38).forEach(id -> packets.add(carrier.mad(0x03, id)));
        IntStream.of(0x01, 0x12).forEach(id -> packets.add(carrier.mad(0x04, id)));
        packets.add(carrier.mad(0x01, 0x11));
        packets.add(carrier.mad(0x81, 0x15));
        byte[] forIp = carrier.mad(0x07, 0x10);
        carrier.parse(forIp).cmReq().orElseThrow().setServiceId(ServiceIds.ofIp(6, 4420));
        carrier.parse(forIp).cmIpHeader().orElseThrow().setIpVersion(6);
        packets.add(forIp);
        return packets;
    }

    /** Sets each field at random, but for those that steer the walk, which keep what the builder set. */
    private Sample fill(Carrier carrier, byte[] bytes, List<Mapping> mappings) throws ReflectiveOperationException {
        RdmaPacket packet = carrier.parse(bytes);
        Map<String, Object> views = Headers.views(packet);
        Sample sample = new Sample(ByteBuffer.wrap(bytes), new HashMap<>(), new HashSet<>());
        for (Mapping mapping : mappings) {
            Object view = views.get(mapping.layout());
            if (view == null || views.containsKey(mapping.note().replace("unless ", ""))) {
                continue;
            }
            if (carrier == Carrier.IPV4_TWO_VLANS && mapping.layout().equals("VlanTag")) {
                continue; // tshark gives an outer 802.1ad tag other field names.
            }
            int width = TableField.of(layouts.get(mapping.layout()))
                    .get(mapping.field())
                    .bits()
                    .size();
            BigInteger value =
                    mapping.steersTheWalk() ? Values.get(view, mapping.field()) : new BigInteger(width, random);
            Values.set(view, mapping.field(), value);
            sample.values().put(mapping, value);
            if (Values.isBytes(view, mapping.field()) || mapping.note().equals("bytes")) {
                sample.printedAsBytes().add(mapping);
            }
        }
        packet.updateCrcs();
        return sample;
    }

    private static List<Mapping> mappings() throws IOException {
        try (InputStream in = TsharkTest.class.getResourceAsStream("tshark-fields.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> line.split(" +", 4))
                    .map(cells -> new Mapping(cells[0], cells[1], cells[2], cells.length > 3 ? cells[3] : ""))
                    .toList();
        }
    }
}

package dev.wirefield.benchmarks.fixed;

import dev.wirefield.benchmarks.harness.Entry;
import dev.wirefield.benchmarks.harness.Suite;
import dev.wirefield.benchmarks.harness.Work;
import dev.wirefield.benchmarks.protocols.Storage;
import dev.wirefield.messages.ethernet.EthernetAccessor;
import dev.wirefield.messages.ethernet.Ipv4Accessor;
import dev.wirefield.messages.ethernet.UdpAccessor;
import dev.wirefield.messages.packet.RdmaPacket;
import dev.wirefield.messages.transport.BthAccessor;
import dev.wirefield.messages.transport.Opcode;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Parses RoCE v2 packets, and checks their ICRCs beside a bare {@link CRC32} of as many bytes. */
public final class RoceSuite implements Suite {
    private static final int IP = EthernetAccessor.SIZE;
    private static final int UDP = IP + Ipv4Accessor.SIZE;
    private static final int BTH = UDP + UdpAccessor.SIZE;
    private static final int LARGE = 4096;

    @Override
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (Storage storage : Storage.values()) {
            entries.add(new Entry(storage.row("parse RoCE"), Entry.WIREFIELD, () -> parsing(storage)));
            entries.add(new Entry(storage.row("ICRC"), "CRC32", () -> bareCrc(storage)));
            entries.add(new Entry(storage.row("ICRC"), Entry.WIREFIELD, () -> icrc(storage)));
        }
        entries.add(new Entry(Storage.ARRAY.row("parse RoCE"), "Wirefield, from a byte[]", RoceSuite::parsingArrays));
        return entries;
    }

    private static Work parsing(Storage storage) {
        ByteBuffer[] frames = frames(storage).toArray(ByteBuffer[]::new);
        return Work.ofEach(i ->
                        RdmaPacket.parseEthernet(frames[i]).orElseThrow().bth().psn())
                .after(RoceSuite::useBothStorages);
    }

    private static Work parsingArrays() {
        byte[][] frames = frames(Storage.ARRAY).map(ByteBuffer::array).toArray(byte[][]::new);
        return Work.ofEach(i ->
                        RdmaPacket.parseEthernet(frames[i]).orElseThrow().bth().psn())
                .after(RoceSuite::useBothStorages);
    }

    private static Stream<ByteBuffer> frames(Storage storage) {
        return IntStream.range(0, Work.MESSAGES).mapToObj(i -> frame(storage, 64 + 4 * i));
    }

    private static Work icrc(Storage storage) {
        RdmaPacket packet =
                RdmaPacket.parseEthernet(frame(storage, LARGE)).orElseThrow().updateCrcs();
        return Work.ofEach(i -> packet.hasValidIcrc() ? 1 : 0).after(RoceSuite::useBothStorages);
    }

    private static Work bareCrc(Storage storage) {
        ByteBuffer frame = frame(storage, LARGE).limit(LARGE - Integer.BYTES);
        CRC32 crc = new CRC32();
        crc.update(frame.position(IP));
        long expected = crc.getValue();
        return Work.ofEach(i -> {
            crc.reset();
            crc.update(frame.position(IP));
            return crc.getValue() == expected ? 1 : 0;
        });
    }

    private static void useBothStorages() {
        for (Storage storage : Storage.values()) {
            ByteBuffer sample = frame(storage, 64);
            for (int i = 0; i < 2000; i++) {
                RdmaPacket.parseEthernet(sample).orElseThrow().updateCrcs();
            }
        }
    }

    private static ByteBuffer frame(Storage storage, int size) {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        EthernetAccessor.wrap(bytes).setEtherType(0x0800);
        Ipv4Accessor.wrap(bytes, IP)
                .clearAll()
                .setVersion(4)
                .setIhl(5)
                .setProtocol(17)
                .setTotalLength(size - IP);
        UdpAccessor.wrap(bytes, UDP).setDestinationPort(4791).setLength(size - UDP);
        BthAccessor.wrap(bytes, BTH)
                .clearAll()
                .setOpcode(Opcode.RC_SEND_ONLY)
                .setPadCount(2)
                .setPsn(size);
        return storage.copyOf(bytes).buffer;
    }
}

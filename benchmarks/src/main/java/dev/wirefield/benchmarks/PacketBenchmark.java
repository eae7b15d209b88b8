package dev.wirefield.benchmarks;

import dev.wirefield.messages.ethernet.EthernetAccessor;
import dev.wirefield.messages.ethernet.Ipv4Accessor;
import dev.wirefield.messages.ethernet.UdpAccessor;
import dev.wirefield.messages.packet.RdmaPacket;
import dev.wirefield.messages.transport.BthAccessor;
import dev.wirefield.messages.transport.Opcode;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Parses a RoCE v2 packet, and checks its ICRC. */
@State(Scope.Thread)
public class PacketBenchmark {
    private static final int IP = EthernetAccessor.SIZE;
    private static final int UDP = IP + Ipv4Accessor.SIZE;
    private static final int BTH = UDP + UdpAccessor.SIZE;

    /** The frame's length. */
    @Param("4096")
    public int size = 4096;

    @Param("array")
    public String storage = "array";

    private final CRC32 crc = new CRC32();
    private ByteBuffer frame = frame(storage, size);
    private RdmaPacket packet = RdmaPacket.parseEthernet(frame).orElseThrow();

    @Setup
    public void setUp() {
        for (String other : List.of("array", "direct")) {
            ByteBuffer sample = frame(other, size);
            for (int i = 0; i < 2000; i++) {
                RdmaPacket.parseEthernet(sample).orElseThrow().updateCrcs();
            }
        }
        frame = frame(storage, size);
        packet = RdmaPacket.parseEthernet(frame).orElseThrow().updateCrcs();
    }

    @Benchmark
    public int parse() {
        return RdmaPacket.parseEthernet(frame).orElseThrow().bth().psn();
    }

    @Benchmark
    public boolean icrc() {
        return packet.hasValidIcrc();
    }

    /** The same bytes as the ICRC covers, with nothing masked. */
    @Benchmark
    public long bareCrc() {
        crc.reset();
        crc.update(frame.limit(size - Integer.BYTES).position(IP));
        return crc.getValue();
    }

    private static ByteBuffer frame(String storage, int size) {
        byte[] bytes = new byte[size];
        new Random(1).nextBytes(bytes);
        EthernetAccessor.wrap(bytes).setEtherType(0x0800);
        Ipv4Accessor.wrap(bytes, IP)
                .clearAll()
                .setVersion(4)
                .setIhl(5)
                .setProtocol(17)
                .setTotalLength(size - IP);
        UdpAccessor.wrap(bytes, UDP).setDestinationPort(4791).setLength(size - UDP);
        BthAccessor.wrap(bytes, BTH).clearAll().setOpcode(Opcode.RC_SEND_ONLY).setPadCount(2);
        return Backing.of(storage, bytes).buffer();
    }
}

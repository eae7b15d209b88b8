package dev.wirefield.examples.decode;

import dev.wirefield.messages.cm.Disconnects;
import dev.wirefield.messages.ethernet.Ethernet;
import dev.wirefield.messages.ethernet.EthernetAccessor;
import dev.wirefield.messages.ethernet.Ipv4;
import dev.wirefield.messages.ethernet.Ipv4Accessor;
import dev.wirefield.messages.ethernet.Ipv4Checksum;
import dev.wirefield.messages.ethernet.Udp;
import dev.wirefield.messages.ethernet.UdpAccessor;
import dev.wirefield.messages.mad.Mad;
import dev.wirefield.messages.mad.MadAccessor;
import dev.wirefield.messages.packet.RdmaPacket;
import dev.wirefield.messages.transport.BthAccessor;
import dev.wirefield.messages.transport.DethAccessor;
import dev.wirefield.messages.transport.Opcode;
import java.util.function.Consumer;

/** Builds a RoCE v2 disconnect request, and the frame that answers one. */
final class Disconnect {
    private static final int IP = EthernetAccessor.SIZE;
    private static final int UDP = IP + Ipv4Accessor.SIZE;
    private static final int BTH = UDP + UdpAccessor.SIZE;
    private static final int DETH = BTH + BthAccessor.SIZE;
    private static final int ICRC_SIZE = 4;
    private static final int FRAME_SIZE = DETH + DethAccessor.SIZE + MadAccessor.SIZE + ICRC_SIZE;

    private record Host(long mac, int ip) {}

    private Disconnect() {}

    static RdmaPacket request() {
        Host client = new Host(0x02_00_00_00_00_01L, 0xC0000201);
        Host server = new Host(0x02_00_00_00_00_02L, 0xC0000202);
        return datagram(client, server, mad -> Disconnects.writeRequest(mad, 42, 0x1111, 0x2222, 0x123));
    }

    static RdmaPacket answer(RdmaPacket request) {
        Ethernet ethernet = request.ethernet().orElseThrow();
        Ipv4 ip = request.ipv4().orElseThrow();
        return datagram(
                new Host(ethernet.destination(), ip.destination()),
                new Host(ethernet.source(), ip.source()),
                mad -> Disconnects.writeReply(mad, MadAccessor.wrap(request.payload())));
    }

    private static RdmaPacket datagram(Host from, Host to, Consumer<MadAccessor> writeMad) {
        byte[] frame = new byte[FRAME_SIZE];
        EthernetAccessor.wrap(frame)
                .setDestination(to.mac())
                .setSource(from.mac())
                .setEtherType(Ethernet.TYPE_IPV4);
        Ipv4Accessor ip = Ipv4Accessor.wrap(frame, IP)
                .setVersion(4)
                .setIhl(5)
                .setTotalLength(FRAME_SIZE - IP)
                .setDontFragment(true)
                .setTimeToLive(64)
                .setProtocol(Udp.PROTOCOL)
                .setSource(from.ip())
                .setDestination(to.ip());
        ip.setHeaderChecksum(Ipv4Checksum.of(frame, IP));
        UdpAccessor.wrap(frame, UDP)
                .setSourcePort(49152)
                .setDestinationPort(Udp.ROCE_V2_PORT)
                .setLength(FRAME_SIZE - UDP);
        BthAccessor.wrap(frame, BTH)
                .setOpcode(Opcode.UD_SEND_ONLY)
                .setPartitionKey(0xFFFF)
                .setDestQp(Mad.GENERAL_SERVICES_QP);
        DethAccessor.wrap(frame, DETH).setQKey(Mad.GENERAL_SERVICES_Q_KEY).setSourceQp(Mad.GENERAL_SERVICES_QP);
        writeMad.accept(MadAccessor.wrap(frame, DETH + DethAccessor.SIZE));
        return RdmaPacket.parseEthernet(frame).orElseThrow().updateCrcs();
    }
}

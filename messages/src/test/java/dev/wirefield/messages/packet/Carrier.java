package dev.wirefield.messages.packet;

import dev.wirefield.messages.ethernet.EthernetAccessor;
import dev.wirefield.messages.ethernet.Ipv4Accessor;
import dev.wirefield.messages.ethernet.Ipv4Checksum;
import dev.wirefield.messages.ethernet.Ipv6Accessor;
import dev.wirefield.messages.ethernet.UdpAccessor;
import dev.wirefield.messages.ethernet.VlanTagAccessor;
import dev.wirefield.messages.link.Lnh;
import dev.wirefield.messages.link.LrhAccessor;
import dev.wirefield.messages.mad.MadAccessor;
import dev.wirefield.messages.network.Gids;
import dev.wirefield.messages.network.GrhAccessor;
import dev.wirefield.messages.transport.BthAccessor;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** Builds test packets on each kind of network. The CRCs are left zero. */
public enum Carrier {
    NATIVE(8, 0),
    NATIVE_GRH(48, 0),
    ROCE_V1(54, 0),
    ROCE_V1_VLAN(58, 1),
    IPV4(42, 0),
    IPV4_OPTIONS(50, 0),
    IPV4_TWO_VLANS(50, 2),
    IPV6(62, 0),
    IPV6_VLAN(66, 1);

    /** The offset of the BTH. */
    public final int bth;

    final int vlanTags;

    Carrier(int bth, int vlanTags) {
        this.bth = bth;
        this.vlanTags = vlanTags;
    }

    public boolean isNative() {
        return this == NATIVE || this == NATIVE_GRH;
    }

    int network() {
        return isNative() ? 8 : 14 + 4 * vlanTags;
    }

    public Optional<RdmaPacket> tryParse(byte[] bytes) {
        return isNative() ? RdmaPacket.parseInfiniBand(bytes) : RdmaPacket.parseEthernet(bytes);
    }

    public RdmaPacket parse(byte[] bytes) {
        return tryParse(bytes).orElseThrow();
    }

    RdmaPacket parse(ByteBuffer bytes) {
        return (isNative() ? RdmaPacket.parseInfiniBand(bytes) : RdmaPacket.parseEthernet(bytes)).orElseThrow();
    }

    /** Returns a UD send of a management datagram that is zero but for its class and attribute id. */
    public byte[] mad(int mgmtClass, int attributeId) {
        byte[] bytes = packet(0x64, 8 + 256);
        BthAccessor.wrap(bytes, bth).setDestQp(mgmtClass == 0x01 || mgmtClass == 0x81 ? 0 : 1);
        MadAccessor.wrap(bytes, bth + 20)
                .clearAll()
                .header()
                .setMgmtClassRaw(mgmtClass)
                .setAttributeId(attributeId);
        return bytes;
    }

    /** Returns a packet with {@code length} bytes between its BTH and its pad, which count up from 1. */
    public byte[] packet(int opcode, int length) {
        int pad = Math.floorMod(-length, 4);
        int end = bth + 12 + length + pad + 4;
        byte[] bytes = new byte[isNative() ? end + 2 : end];
        BthAccessor.wrap(bytes, bth)
                .setOpcodeRaw(opcode)
                .setPadCount(pad)
                .setPartitionKey(0xFFFF)
                .setDestQp(0x123)
                .setPsn(489);
        for (int i = 0; i < length; i++) {
            bytes[bth + 12 + i] = (byte) (i + 1);
        }
        switch (this) {
            case NATIVE -> lrh(bytes, Lnh.LOCAL, end);
            case NATIVE_GRH -> {
                lrh(bytes, Lnh.GLOBAL, end);
                grh(bytes, end);
            }
            case ROCE_V1, ROCE_V1_VLAN -> {
                ethernet(bytes, 0x8915);
                grh(bytes, end);
            }
            case IPV4, IPV4_OPTIONS, IPV4_TWO_VLANS -> ipv4(bytes);
            case IPV6, IPV6_VLAN -> ipv6(bytes);
        }
        return bytes;
    }

    private static void lrh(byte[] bytes, Lnh next, int end) {
        LrhAccessor.wrap(bytes)
                .setVirtualLane(2)
                .setLinkNextHeader(next)
                .setDlid(18)
                .setSlid(7)
                .setPacketLength(end / 4);
    }

    private void grh(byte[] bytes, int end) {
        GrhAccessor.wrap(bytes, network())
                .setIpVersion(6)
                .setPayloadLength(end - bth)
                .setNextHeader(0x1B)
                .setHopLimit(64)
                .setSgid(Gids.parse("fe80::1"))
                .setDgid(Gids.parse("fe80::2"));
    }

    private void ethernet(byte[] bytes, int etherType) {
        int next = etherType;
        for (int tag = vlanTags - 1; tag >= 0; tag--) {
            VlanTagAccessor.wrap(bytes, 14 + 4 * tag).setVlanId(100 + tag).setEtherType(next);
            next = tag == vlanTags - 1 ? 0x8100 : 0x88A8;
        }
        EthernetAccessor.wrap(bytes)
                .setDestination(0x020000000002L)
                .setSource(0x020000000001L)
                .setEtherType(next);
    }

    private void ipv4(byte[] bytes) {
        ethernet(bytes, 0x0800);
        int ip = network();
        Arrays.fill(bytes, ip + 20, bth - 8, (byte) 1); // No-operation options.
        Ipv4Accessor.wrap(bytes, ip)
                .setVersion(4)
                .setIhl((bth - 8 - ip) / 4)
                .setTotalLength(bytes.length - ip)
                .setTimeToLive(64)
                .setProtocol(17)
                .setSource(0xC0000201)
                .setDestination(0xC0000202)
                .setHeaderChecksum(Ipv4Checksum.of(bytes, ip));
        udp(bytes);
    }

    private void ipv6(byte[] bytes) {
        ethernet(bytes, 0x86DD);
        Ipv6Accessor.wrap(bytes, network())
                .setVersion(6)
                .setPayloadLength(bytes.length - bth + 8)
                .setNextHeader(17)
                .setHopLimit(64);
        udp(bytes);
    }

    private void udp(byte[] bytes) {
        UdpAccessor.wrap(bytes, bth - 8)
                .setSourcePort(49152)
                .setDestinationPort(4791)
                .setLength(bytes.length - bth + 8);
    }
}

package dev.wirefield.messages.ethernet;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;

/** Ethernet II header. */
// spotless:off
@Message(size = 14)
@Example(hex = "02000000 00020200 00000001 8915",
         values = {"destination=0x020000000002", "source=0x020000000001", "etherType=0x8915"})
public interface Ethernet {
    /** The EtherType of {@link Ipv4}. */
    int TYPE_IPV4 = 0x0800;
    /** The EtherType of {@link Ipv6}. */
    int TYPE_IPV6 = 0x86DD;
    /** The EtherType of an 802.1Q {@link VlanTag}. */
    int TYPE_VLAN = 0x8100;
    /** The EtherType of an 802.1ad {@link VlanTag}, the outer one of two. */
    int TYPE_SERVICE_VLAN = 0x88A8;
    /** The EtherType of RoCE v1, which starts with a global route header. */
    int TYPE_ROCE_V1 = 0x8915;

    /** The destination's MAC address. */
    @Field(offset = 0, word = 48)  @Hex long destination();
    /** The source's MAC address. */
    @Field(offset = 6, word = 48)  @Hex long source();
    /** What follows this header. */
    @Field(offset = 12, word = 16) @Hex int etherType();
}
// spotless:on

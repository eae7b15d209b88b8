package dev.wirefield.messages.network;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;

/** Global route header: addresses a packet by GID. Multicast, traffic between subnets and RoCE v1 carry one. */
// spotless:off
@Message(size = 40)
@Example(hex = "6A512345 01181B40 FE800000 00000000 00000000 00000001 FE800000 00000000 00000000 00000002",
         values = {"ipVersion=6", "trafficClass=0xA5", "flowLabel=0x12345", "payloadLength=280", "nextHeader=0x1B",
                   "hopLimit=64", "sgid.subnetPrefix=0xFE80000000000000", "sgid.interfaceId=1",
                   "dgid.subnetPrefix=0xFE80000000000000", "dgid.interfaceId=2"})
public interface Grh {
    /** The {@link #nextHeader} that announces a base transport header. */
    int NEXT_HEADER_BTH = 0x1B;

    /** The header's version, 6. */
    @Field(offset = 0, bits = "31:28") int ipVersion();
    /** The class of service between subnets. */
    @Field(offset = 0, bits = "27:20") int trafficClass();
    /** Marks packets that must stay in order. */
    @Field(offset = 0, bits = "19:0")  @Hex int flowLabel();
    /** The bytes after this header, through the ICRC. */
    @Field(offset = 4, bits = "31:16") int payloadLength();
    /** What follows this header: {@link #NEXT_HEADER_BTH}. */
    @Field(offset = 4, bits = "15:8")  @Hex int nextHeader();
    /** How many more routers the packet may cross. */
    @Field(offset = 4, bits = "7:0")   int hopLimit();
    /** The source port. */
    @Field(offset = 8)                 Gid sgid();
    /** The destination port or multicast group. */
    @Field(offset = 24)                Gid dgid();
}
// spotless:on

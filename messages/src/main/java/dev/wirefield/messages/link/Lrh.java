package dev.wirefield.messages.link;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Reserved;

/** Local route header: the first bytes of every native InfiniBand packet, by which switches forward it. */
// spotless:off
@Message(size = 8)
@Reserved(offset = 0, bits = "19:18")
@Reserved(offset = 4, bits = "31:27")
@Example(hex = "30520012 00480007",
         values = {"virtualLane=3", "serviceLevel=5", "linkNextHeader=LOCAL", "dlid=18", "packetLength=72", "slid=7"})
public interface Lrh {
    /** The virtual lane on this link; 15 carries subnet management. */
    @Field(offset = 0, bits = "31:28") int virtualLane();
    /** The version of the link protocol, 0. */
    @Field(offset = 0, bits = "27:24") int linkVersion();
    /** The class of service, which each switch maps to a virtual lane. */
    @Field(offset = 0, bits = "23:20") int serviceLevel();
    /** What follows this header. */
    @Field(offset = 0, bits = "17:16") Lnh linkNextHeader();
    /** The LID of the destination port. */
    @Field(offset = 0, bits = "15:0")  int dlid();
    /** The length in 4-byte words, from this header through the ICRC. */
    @Field(offset = 4, bits = "26:16") int packetLength();
    /** The LID of the source port. */
    @Field(offset = 4, bits = "15:0")  int slid();
}
// spotless:on

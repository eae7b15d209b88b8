package dev.wirefield.messages.opa;

import dev.wirefield.Endian;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;

/** Omni-Path's 16B link header, with 24-bit LIDs. Its words are little-endian, though the headers after it are not. */
// spotless:off
@Message(size = 16, order = Endian.LITTLE)
@Reserved(offset = 12, bits = "31:24")
@Example(hex = "45235182 9A783640 09BA0180 02010000",
         values = {"becn=true", "length=37", "slid=0xA12345", "l2Type=2", "serviceChannel=3", "dlid=0xB6789A",
                   "partitionKey=0x8001", "l4Type=IB_LOCAL", "entropy=0x0102"})
public interface Opa16bHeader {
    /** Backward congestion notification: the receiver's own packets met congestion. */
    @Field(offset = 0, bits = "31")     boolean becn();
    /** The packet's length in 8-byte words. */
    @Field(offset = 0, bits = "30:20")  int length();
    /** The LID of the source port. */
    @Field(offset = 8, bits = "11:8")
    @Field(offset = 0, bits = "19:0")   int slid();
    /** The link transfer bit, set in the first flit of a packet. */
    @Field(offset = 4, bits = "31")     boolean lt();
    /** The packet format: 0 is 8B, 1 is 10B, 2 is 16B, 3 is 9B. */
    @Field(offset = 4, bits = "30:29")  int l2Type();
    /** Forward congestion notification: this packet met congestion. */
    @Field(offset = 4, bits = "28")     boolean fecn();
    /** Selects how switches route the packet. */
    @Field(offset = 4, bits = "27:25")  int routingControl();
    /** The service channel, which each link maps to a virtual lane. */
    @Field(offset = 4, bits = "24:20")  int serviceChannel();
    /** The LID of the destination port. */
    @Field(offset = 8, bits = "15:12")
    @Field(offset = 4, bits = "19:0")   int dlid();
    /** The P_Key of the partition. */
    @Field(offset = 8, bits = "31:16")  @Hex int partitionKey();
    /** What follows this header. */
    @Field(offset = 8, bits = "7:0")    OpaL4Type l4Type();
    /** How long the packet has been in the fabric, as a code. */
    @Field(offset = 12, bits = "23:16") int age();
    /** Spreads flows over paths. */
    @Field(offset = 12, bits = "15:0")  @Hex int entropy();
}
// spotless:on

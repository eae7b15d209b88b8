package dev.wirefield.messages.ethernet;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;

/** IPv4 header, without the options that may follow it. */
// spotless:off
@Message(size = 20)
@Reserved(offset = 4, bits = "15")
@Example(hex = "456A0134 12344000 40110000 C0000201 C0000202",
         values = {"version=4", "ihl=5", "dscp=26", "ecn=2", "totalLength=308", "identification=0x1234",
                   "dontFragment=true", "moreFragments=false", "timeToLive=64", "protocol=17", "source=0xC0000201",
                   "destination=0xC0000202"})
public interface Ipv4 {
    /** The version of IP, 4. */
    @Field(offset = 0, bits = "31:28") int version();
    /** The header's length with its options, in 4-byte words. */
    @Field(offset = 0, bits = "27:24") int ihl();
    /** The differentiated services code point. */
    @Field(offset = 0, bits = "23:18") int dscp();
    /** Explicit congestion notification; 3 means that the packet met congestion. */
    @Field(offset = 0, bits = "17:16") int ecn();
    /** The bytes of this header and its payload. */
    @Field(offset = 0, bits = "15:0")  int totalLength();
    /** Groups the fragments of one datagram. */
    @Field(offset = 4, bits = "31:16") @Hex int identification();
    /** Routers must not fragment the datagram. */
    @Field(offset = 4, bits = "14")    boolean dontFragment();
    /** Another fragment follows this one. */
    @Field(offset = 4, bits = "13")    boolean moreFragments();
    /** Where this fragment belongs, in 8-byte units. */
    @Field(offset = 4, bits = "12:0")  int fragmentOffset();
    /** How many more routers the packet may cross. */
    @Field(offset = 8, bits = "31:24") int timeToLive();
    /** What follows the header: {@link Udp#PROTOCOL} for RoCE v2. */
    @Field(offset = 8, bits = "23:16") int protocol();
    /** The checksum of the header and its options, which {@link Ipv4Checksum} computes. */
    @Field(offset = 8, bits = "15:0")  @Hex int headerChecksum();
    /** The source address. */
    @Field(offset = 12)                @Hex int source();
    /** The destination address. */
    @Field(offset = 16)                @Hex int destination();
}
// spotless:on

package dev.wirefield.tests.formats;

import dev.wirefield.Code;
import dev.wirefield.Constant;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Numbering;
import dev.wirefield.Reserved;
import dev.wirefield.Scaled;
import dev.wirefield.Unknown;

/** The fixed part of an IPv4 header (RFC 791). */
// spotless:off
@Message(size = 20, numbering = Numbering.MSB0)
@Reserved(offset = 4, bits = "16")
@Example(hex = "46 BA 00 32  1C 46 40 00  40 06 9C 8A  C0 00 02 01  C6 33 64 02",
        values = {"version=4", "headerLength=24", "dscp=46", "ecn=2", "totalLength=50", "identification=0x1C46",
            "dontFragment=true", "moreFragments=false", "fragmentOffset=0", "timeToLive=64", "protocol=TCP",
            "checksum=0x9C8A", "source=0xC0000201", "destination=0xC6336402"})
public interface Ipv4Header {
    /** Always 4. */
    @Field(offset = 0, bits = "0-3") @Constant(4) int version();
    /** Bytes in the header, options included. */
    @Field(offset = 0, bits = "4-7") @Scaled(factor = 4) int headerLength();
    /** The class of service. */
    @Field(offset = 0, bits = "8-13") int dscp();
    /** Explicit congestion notification. */
    @Field(offset = 0, bits = "14-15") int ecn();
    /** Bytes in the header and the payload. */
    @Field(offset = 0, bits = "16-31") int totalLength();
    /** Shared by the fragments of one datagram. */
    @Field(offset = 4, bits = "0-15") @Hex int identification();
    /** Routers must drop the datagram rather than split it. */
    @Field(offset = 4, bits = "17") boolean dontFragment();
    /** This fragment is not the last. */
    @Field(offset = 4, bits = "18") boolean moreFragments();
    /** Where this fragment belongs, in bytes. */
    @Field(offset = 4, bits = "19-31") @Scaled(factor = 8) int fragmentOffset();
    /** Hops left. */
    @Field(offset = 8, bits = "0-7") int timeToLive();
    /** What the payload is. */
    @Field(offset = 8, bits = "8-15") Protocol protocol();
    /** The Internet checksum of the header. */
    @Field(offset = 8, bits = "16-31") @Hex int checksum();
    /** The sender's address. */
    @Field(offset = 12) @Hex int source();
    /** The receiver's address. */
    @Field(offset = 16) @Hex int destination();

    /** The protocols that this program cares about. */
    enum Protocol { @Code(1) ICMP, @Code(6) TCP, @Code(17) UDP, @Unknown OTHER }
}
// spotless:on

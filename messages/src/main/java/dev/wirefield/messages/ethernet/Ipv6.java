package dev.wirefield.messages.ethernet;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;

/** IPv6 header. */
// spotless:off
@Message(size = 40)
public interface Ipv6 {
    /** The version of IP, 6. */
    @Field(offset = 0, bits = "31:28") int version();
    /** The differentiated services code point, then two bits of congestion notification. */
    @Field(offset = 0, bits = "27:20") int trafficClass();
    /** Marks the packets of one flow. */
    @Field(offset = 0, bits = "19:0")  @Hex int flowLabel();
    /** The bytes after this header. */
    @Field(offset = 4, bits = "31:16") int payloadLength();
    /** What follows this header: {@link Udp#PROTOCOL} for RoCE v2. */
    @Field(offset = 4, bits = "15:8")  int nextHeader();
    /** How many more routers the packet may cross. */
    @Field(offset = 4, bits = "7:0")   int hopLimit();
    /** The source address. */
    @Field(offset = 8, length = 16)    byte[] source();
    /** The destination address. */
    @Field(offset = 24, length = 16)   byte[] destination();
}
// spotless:on

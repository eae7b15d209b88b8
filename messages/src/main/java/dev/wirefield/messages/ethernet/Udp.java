package dev.wirefield.messages.ethernet;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;

/** UDP header. */
// spotless:off
@Message(size = 8)
@Example(hex = "C00012B7 01200000",
         values = {"sourcePort=49152", "destinationPort=4791", "length=288", "checksum=0"})
public interface Udp {
    /** UDP's number in {@link Ipv4#protocol} and {@link Ipv6#nextHeader}. */
    int PROTOCOL = 17;
    /** The {@link #destinationPort} of RoCE v2. */
    int ROCE_V2_PORT = 4791;

    /** The source port; RoCE v2 varies it to spread flows over paths. */
    @Field(offset = 0, bits = "31:16") int sourcePort();
    /** The destination port. */
    @Field(offset = 0, bits = "15:0")  int destinationPort();
    /** The bytes of this header and its payload, which in RoCE v2 ends with the ICRC. */
    @Field(offset = 4, bits = "31:16") int length();
    /** The checksum, or 0 for none, as is usual in RoCE v2. */
    @Field(offset = 4, bits = "15:0")  @Hex int checksum();
}
// spotless:on

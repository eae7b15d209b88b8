package dev.wirefield.messages.mellanox;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;
import dev.wirefield.messages.network.Gid;

/** Where an mlx4 adapter sends a datagram, in the InfiniBand form. */
// spotless:off
@Message(size = 32)
@Reserved(offset = 4, bits = "31:24")
@Reserved(offset = 8, bits = "31:24")
public interface Mlx4AddressVector {
    /** Delivers the datagram to this adapter, without sending it. */
    @Field(offset = 0, bits = "31")     boolean forceLoopback();
    /** The adapter's port to send from. */
    @Field(offset = 0, bits = "30:24")  int port();
    /** The protection domain that owns the address. */
    @Field(offset = 0, bits = "23:0")   int protectionDomain();
    /** Packets carry a global route header. */
    @Field(offset = 4, bits = "23")     boolean grhPresent();
    /** The low bits of the source LID. */
    @Field(offset = 4, bits = "22:16")  int sourcePathBits();
    /** The LID of the destination port. */
    @Field(offset = 4, bits = "15:0")   int dlid();
    /** The source GID's index in the port's table. */
    @Field(offset = 8, bits = "23:16")  int gidIndex();
    /** The code of the rate limit plus 5, or 0 for no limit. */
    @Field(offset = 8, bits = "15:8")   int staticRate();
    /** The hop limit for the global route header. */
    @Field(offset = 8, bits = "7:0")    int hopLimit();
    /** The service level. */
    @Field(offset = 12, bits = "31:28") int sl();
    /** The traffic class for the global route header. */
    @Field(offset = 12, bits = "27:20") int trafficClass();
    /** The flow label for the global route header. */
    @Field(offset = 12, bits = "19:0")  @Hex int flowLabel();
    /** The destination's GID. */
    @Field(offset = 16)                 Gid dgid();
}
// spotless:on

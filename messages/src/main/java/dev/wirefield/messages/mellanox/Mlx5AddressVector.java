package dev.wirefield.messages.mellanox;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;
import dev.wirefield.messages.network.Gid;

/** Where an mlx5 adapter sends a datagram. */
// spotless:off
@Message(size = 48)
@Reserved(offset = 4, bits = "31:0")
@Reserved(offset = 8, bits = "30:24")
@Reserved(offset = 12, bits = "23")
@Reserved(offset = 16, bits = "31:0")
@Reserved(offset = 28, bits = "31")
@Reserved(offset = 28, bits = "29:28")
public interface Mlx5AddressVector {
    /** The Q_Key of the destination queue pair. */
    @Field(offset = 0)                  @Hex int qKey();
    /** The vector has its full 48 bytes. */
    @Field(offset = 8, bits = "31")     boolean extendedAv();
    /** The destination queue pair. */
    @Field(offset = 8, bits = "23:0")   @Hex int destQp();
    /** The adapter's code for the rate limit, or 0 for no limit. */
    @Field(offset = 12, bits = "31:28") int staticRate();
    /** The service level. */
    @Field(offset = 12, bits = "27:24") int sl();
    /** The low bits of the source LID. */
    @Field(offset = 12, bits = "22:16") int sourcePathBits();
    /** The LID of the destination port; on RoCE, the UDP source port. */
    @Field(offset = 12, bits = "15:0")  int dlid();
    /** On RoCE, the destination's MAC address. */
    @Field(offset = 20, word = 48)      @Hex long destinationMac();
    /** The traffic class for the global route header. */
    @Field(offset = 24, bits = "15:8")  int trafficClass();
    /** The hop limit for the global route header. */
    @Field(offset = 24, bits = "7:0")   int hopLimit();
    /** Packets carry a global route header. */
    @Field(offset = 28, bits = "30")    boolean grhPresent();
    /** The source GID's index in the port's table. */
    @Field(offset = 28, bits = "27:20") int gidIndex();
    /** The flow label for the global route header. */
    @Field(offset = 28, bits = "19:0")  @Hex int flowLabel();
    /** The destination's GID. */
    @Field(offset = 32)                 Gid dgid();
}
// spotless:on

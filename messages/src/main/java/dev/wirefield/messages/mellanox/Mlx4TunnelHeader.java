package dev.wirefield.messages.mellanox;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;

/**
 * How a datagram arrived, as an mlx4 adapter's physical function tells a virtual function when it passes the datagram
 * on.
 */
// spotless:off
@Message(size = 16)
@Reserved(offset = 0, bits = "31")
@Reserved(offset = 0, bits = "28:24")
@Reserved(offset = 4, bits = "30:16")
public interface Mlx4TunnelHeader {
    /** On Ethernet, the kind of VLAN tag that the frame had; 0 for none. */
    @Field(offset = 0, bits = "30:29") int vlanPresence();
    /** The sender's queue pair. */
    @Field(offset = 0, bits = "23:0")  @Hex int sourceQp();
    /** The datagram came with a global route header. */
    @Field(offset = 4, bits = "31")    boolean grhPresent();
    /** The P_Key's index in the receiver's table. */
    @Field(offset = 4, bits = "15:0")  int partitionKeyIndex();
    /** The service level. On Ethernet, the top of a 16-bit VLAN id that is 0xFFFF for none. */
    @Field(offset = 8, bits = "31:28") int sl();
    /** On Ethernet, the low 12 bits of that VLAN id. */
    @Field(offset = 8, bits = "27:16") int vlanId();
    /** The source LID; on Ethernet, the last two bytes of the source MAC address. */
    @Field(offset = 8, bits = "15:0")  @Hex int slidOrSourceMacLow();
    /** On Ethernet, the first four bytes of the source MAC address. */
    @Field(offset = 12)                @Hex int sourceMacHigh();
}
// spotless:on

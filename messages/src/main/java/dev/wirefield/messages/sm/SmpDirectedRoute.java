package dev.wirefield.messages.sm;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;
import dev.wirefield.messages.mad.Method;
import dev.wirefield.messages.mad.MgmtClass;

/**
 * Subnet management packet that lists the ports to leave by, so it works before LIDs are assigned. It covers the whole
 * management datagram.
 */
// spotless:off
@Message(size = 256)
@Reserved(offset = 16, bits = "15:0")
@Reserved(offset = 36, length = 28)
public interface SmpDirectedRoute {
    /** The version of the datagram format, 1. */
    @Field(offset = 0, bits = "31:24")  int baseVersion();
    /** The management class: {@link MgmtClass#SUBNET_DIRECTED_ROUTE}. */
    @Field(offset = 0, bits = "23:16")  MgmtClass mgmtClass();
    /** The version of that class, 1. */
    @Field(offset = 0, bits = "15:8")   int classVersion();
    /** What to do with the attribute. */
    @Field(offset = 0, bits = "7:0")    Method method();
    /** Clear on the way out, set on the way back. */
    @Field(offset = 4, bits = "31")     boolean direction();
    /** In a response, 0 for success or the reason for failure. */
    @Field(offset = 4, bits = "30:16")  @Hex int status();
    /** The packet's current place in the path. */
    @Field(offset = 4, bits = "15:8")   int hopPointer();
    /** How many hops the path has. */
    @Field(offset = 4, bits = "7:0")    int hopCount();
    /** Pairs a response with its request. */
    @Field(offset = 8)                  @Hex long transactionId();
    /** Which attribute {@link #data} holds. */
    @Field(offset = 16, bits = "31:16") @Hex int attributeId();
    /** Narrows the attribute, for instance to one port. */
    @Field(offset = 20)                 @Hex int attributeModifier();
    /** The key that authorizes the subnet manager. */
    @Field(offset = 24)                 @Hex long mKey();
    /** The source's LID if the route starts LID-routed; otherwise permissive. */
    @Field(offset = 32, bits = "31:16") int drSlid();
    /** The destination's LID if the route ends LID-routed; otherwise permissive. */
    @Field(offset = 32, bits = "15:0")  int drDlid();
    /** The attribute, such as {@link NodeInfo} or {@link PortInfo}. */
    @Field(offset = 64, length = 64)    byte[] data();
    /** The port to leave by at each hop, from index 1. */
    @Field(offset = 128, length = 64)   byte[] initialPath();
    /** The port that the packet arrived by at each hop, filled in on the way out. */
    @Field(offset = 192, length = 64)   byte[] returnPath();
}
// spotless:on

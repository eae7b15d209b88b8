package dev.wirefield.messages.sm;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;
import dev.wirefield.messages.mad.MadHeader;

/** Subnet management packet that switches forward by LID. It covers the whole management datagram. */
// spotless:off
@Message(size = 256)
@Reserved(offset = 32, length = 32)
@Reserved(offset = 128, length = 128)
public interface SmpLidRouted {
    /** The method and attribute id. */
    @Field(offset = 0)               MadHeader header();
    /** The key that authorizes the subnet manager. */
    @Field(offset = 24)              @Hex long mKey();
    /** The attribute, such as {@link NodeInfo} or {@link PortInfo}. */
    @Field(offset = 64, length = 64) byte[] data();
}
// spotless:on

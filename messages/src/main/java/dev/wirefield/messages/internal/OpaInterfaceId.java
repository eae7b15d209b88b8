package dev.wirefield.messages.internal;

import dev.wirefield.Constant;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;

/** The second half of an Omni-Path GID, which carries a LID too wide for InfiniBand's messages. */
// spotless:off
@Message(size = 8)
@Reserved(offset = 0, bits = "7:0")
public interface OpaInterfaceId {
    /** Marks the GID as one of these. */
    @Field(offset = 0, bits = "31:8") @Constant(0x00066A) @Hex int oui();
    /** The port's 32-bit LID. */
    @Field(offset = 4)                @Hex int lid();
}
// spotless:on

package dev.wirefield.messages.mad;

import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.messages.network.Grh;

/** A management datagram as an adapter delivers it, behind the 40 bytes kept for a global route header. */
// spotless:off
@Message(size = 296)
public interface MadReceiveBuffer {
    /** The route header, if the completion reports one. On RoCE read it as a {@code GrhArea}. */
    @Field(offset = 0)  Grh grh();
    /** The datagram. */
    @Field(offset = 40) Mad mad();
}
// spotless:on

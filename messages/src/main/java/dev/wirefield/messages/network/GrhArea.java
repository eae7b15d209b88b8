package dev.wirefield.messages.network;

import dev.wirefield.Alias;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.messages.ethernet.Ipv4;

/**
 * The 40 bytes that start a received datagram's buffer. Only one of the two views is valid, and {@link GrhAreas} tells
 * which.
 */
// spotless:off
@Message(size = 40)
public interface GrhArea {
    /** The global route header, or RoCE v2's IPv6 header, which has the same shape. */
    @Field(offset = 0)  Grh grh();
    /** RoCE v2's IPv4 header; the bytes before it are then arbitrary. */
    @Field(offset = 20) @Alias Ipv4 ipv4();
}
// spotless:on

package dev.wirefield.messages.mellanox;

import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.messages.mad.Mad;
import dev.wirefield.messages.network.Grh;

/** A management datagram on its way from an mlx4 adapter's physical function to a virtual function. */
// spotless:off
@Message(size = 312)
public interface Mlx4TunnelMad {
    /** How the datagram arrived. */
    @Field(offset = 0)  Mlx4TunnelHeader header();
    /** Its global route header, if {@link Mlx4TunnelHeader#grhPresent} is set. */
    @Field(offset = 16) Grh grh();
    /** The datagram. */
    @Field(offset = 56) Mad mad();
}
// spotless:on

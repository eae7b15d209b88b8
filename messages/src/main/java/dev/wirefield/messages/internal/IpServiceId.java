package dev.wirefield.messages.internal;

import dev.wirefield.Constant;
import dev.wirefield.Field;
import dev.wirefield.Message;

/** The parts of a service id that names an IP port. */
// spotless:off
@Message(size = 8, word = 64)
public interface IpServiceId {
    /** Marks the id as one of these. */
    @Field(offset = 0, bits = "63:24") @Constant(1) long prefix();
    /** The IP protocol whose ports are meant. */
    @Field(offset = 0, bits = "23:16") int protocol();
    /** The destination port. */
    @Field(offset = 0, bits = "15:0")  int port();
}
// spotless:on

package com.acme.wire;

import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Repeat;

/** Names nothing generated, but must wait for the layout that it nests. */
@Message(size = 8)
public interface Batch {
    @Field(offset = 0) @Repeat(count = 2) Command command(int index);
}

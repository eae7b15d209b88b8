package com.acme.wire;

import dev.wirefield.Endian;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.messages.network.Gid;

/** Compiled with {@code MemorySegment}, around a catalog message that was compiled without. */
@Message(size = 32)
public interface Completion {
    @Field(offset = 0, bits = "31:24")        int status();
    @Field(offset = 0, bits = "23:0")         int queuePair();
    @Field(offset = 4, order = Endian.LITTLE) long requestId();
    @Field(offset = 12)                       Gid source();
    @Field(offset = 28, length = 4)           byte[] immediate();
}

package com.acme.wire;

import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.messages.network.Gid;

@Message(size = 20)
public interface Route {
    @Field(offset = 0, bits = "31:24") int hopLimit();
    @Field(offset = 0, bits = "23:0")  int queuePair();
    @Field(offset = 4)                 Gid destination();
}

package com.acme.wire;

import dev.wirefield.Field;
import dev.wirefield.Message;

@Message(size = 4)
public interface Ping {
    @Field(offset = 0, bits = "31:24") int hops();
    @Field(offset = 0, bits = "23:0")  int sequence();
}

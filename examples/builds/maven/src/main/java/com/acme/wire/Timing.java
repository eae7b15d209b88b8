package com.acme.wire;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Message;

@Message(size = 4)
@Example(hex = "0001E9A5", values = {"sequence=489", "timeout=20", "retries=2", "urgent=true"})
public interface Timing {
    @Field(offset = 0, bits = "31:8") int sequence();
    @Field(offset = 0, bits = "7:3")  int timeout();
    @Field(offset = 0, bits = "2:1")  int retries();
    @Field(offset = 0, bits = "0")    boolean urgent();
}

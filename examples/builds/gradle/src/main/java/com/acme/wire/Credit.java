package com.acme.wire;

import dev.wirefield.Field;
import dev.wirefield.Message;

@Message(size = 2, word = 16)
public interface Credit {
    @Field(offset = 0, bits = "15:12") int lane();
    @Field(offset = 0, bits = "11:0")  int blocks();
}

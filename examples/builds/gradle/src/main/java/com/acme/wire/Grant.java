package com.acme.wire;

import dev.wirefield.Field;
import dev.wirefield.Message;

@Message(size = 4)
public interface Grant {
    @Field(offset = 0) short port();
    @Field(offset = 2) Credit credit();
}

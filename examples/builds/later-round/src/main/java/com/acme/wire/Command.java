package com.acme.wire;

import dev.wirefield.Constant;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Message;

/** {@code Verb} and {@code Table} do not exist when compilation starts. */
@Message(size = Table.SIZE)
@Example(hex = "2A 05 01 00", values = {"version=0x2A", "verb=WRITE", "length=256"})
public interface Command {
    @Field(offset = 0, bits = Table.VERSION_BITS) @Constant(Table.VERSION) int version();
    @Field(offset = 0, bits = "23:16")            Verb verb();
    @Field(offset = Table.LENGTH_OFFSET)          char length();
}

package dev.wirefield.tests.behaviour;

import dev.wirefield.Constant;
import dev.wirefield.Field;
import dev.wirefield.Message;

// spotless:off
@Message(size = 3)
interface Point {
    @Field(offset = 0, word = 8) @Constant(7) int tag();
    @Field(offset = 1, word = 8) int x();
    @Field(offset = 2, word = 8) int y();
}
// spotless:on

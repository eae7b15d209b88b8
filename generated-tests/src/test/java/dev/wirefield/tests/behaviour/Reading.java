package dev.wirefield.tests.behaviour;

import dev.wirefield.Alias;
import dev.wirefield.Code;
import dev.wirefield.Constant;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Repeat;
import dev.wirefield.Reserved;
import dev.wirefield.Scaled;
import dev.wirefield.Signed;
import dev.wirefield.Text;
import dev.wirefield.Unknown;

/** A sensor's report, with a field of most kinds. Declared out of wire order; byte 19 is left uncovered. */
// spotless:off
@Message(size = 20, word = 8, partial = true)
@Reserved(offset = 1, bits = "3:0")
interface Reading {
    @Field(offset = 2, word = 16) int sequence();
    @Field(offset = 0) @Constant(0xA5) @Hex byte magic();
    @Field(offset = 1, bits = "7:5") Unit unit();
    @Field(offset = 1, bits = "4") boolean valid();
    @Field(offset = 4, word = 16) @Signed @Scaled(divisor = 10) double level();
    @Field(offset = 6, length = 4) @Text(charset = "US-ASCII") String name();
    @Field(offset = 10, length = 3) byte[] data();
    @Field(offset = 13) Point origin();
    @Field(offset = 16, word = 8) @Repeat(count = 3) @Signed int sample(int index);
    @Field(offset = 2, word = 8) @Alias int epoch();

    enum Unit { @Code(1) VOLT, @Code(2) KELVIN, @Unknown OTHER }
}
// spotless:on

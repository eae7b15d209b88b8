package dev.wirefield.tests.faults;

import dev.wirefield.Alias;
import dev.wirefield.Code;
import dev.wirefield.Endian;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Numbering;
import dev.wirefield.RoundTripTests;
import dev.wirefield.Scaled;
import dev.wirefield.Signed;
import dev.wirefield.Unknown;

/** Layouts on which bit-field tools are known to go wrong. The generated tests sweep each over values and storages. */
// spotless:off
@RoundTripTests(packages = "dev.wirefield.tests.faults")
final class Pitfalls {
    private Pitfalls() {}

    @Message(size = 2, word = 16, partial = true)
    interface Low13 { @Field(offset = 0, bits = "12:0") int value(); }

    @Message(size = 8)
    interface Whole {
        @Field(offset = 0, word = 64) long value();
        @Field(offset = 0) @Alias int asInt();
        @Field(offset = 0) @Alias short asShort();
        @Field(offset = 0) @Alias byte asByte();
    }

    @Message(size = 5, word = 40, partial = true)
    interface FiveBytes { @Field(offset = 0, bits = "35:4") long value(); }

    @Message(size = 9, order = Endian.LITTLE, partial = true)
    interface NineBytes { @Field(offset = 0, bits = "66:3") long value(); }

    @Message(size = 9, numbering = Numbering.MSB0, partial = true)
    interface NineBytesBig { @Field(offset = 0, bits = "5:68") long value(); }

    @Message(size = 2, word = 16, partial = true)
    interface Signed12 { @Field(offset = 0, bits = "11:0") @Signed int value(); }

    @Message(size = 5, word = 16, partial = true)
    interface Pieces {
        @Field(offset = 0, word = 8, bits = "3:1")
        @Field(offset = 1, word = 16, bits = "15:1")
        @Field(offset = 3, word = 16, bits = "15:1")
        long value();
    }

    @Message(size = 1)
    interface Tenths { @Field(offset = 0, word = 8) @Scaled(factor = 0.1) double value(); }

    enum Mode { @Code(0) OFF, @Code(1) SLOW, @Code(2) FAST, @Unknown OTHER }

    @Message(size = 1, word = 8, partial = true)
    interface Sparse { @Field(offset = 0, bits = "3:1") Mode value(); }

    @Message(size = 2)
    interface Big16 { @Field(offset = 0, word = 16) int value(); }
}
// spotless:on

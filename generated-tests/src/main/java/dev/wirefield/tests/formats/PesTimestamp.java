package dev.wirefield.tests.formats;

import dev.wirefield.Constant;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Message;

/** A 33-bit time in an MPEG PES header (ISO/IEC 13818-1): three pieces, each followed by a one. */
// spotless:off
@Message(size = 5, word = 40)
@Example(hex = "29 00 05 BF 21", values = {"prefix=0b0010", "ticks=4295057296", "markers=0b111"})
public interface PesTimestamp {
    /** 2 for a lone presentation time, 3 for one that a decoding time follows, 1 for that decoding time. */
    @Field(offset = 0, bits = "39:36") int prefix();
    /** The time, on a 90 kHz clock. */
    @Field(offset = 0, bits = "35:33, 31:17, 15:1") long ticks();
    /** Keep the bytes from looking like a start code. */
    @Field(offset = 0, bits = "32, 16, 0") @Constant(0b111) int markers();

    /** The time in seconds. */
    default double seconds() { return ticks() / 90_000.0; }
}
// spotless:on

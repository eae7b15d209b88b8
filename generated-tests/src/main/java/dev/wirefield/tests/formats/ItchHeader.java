package dev.wirefield.tests.formats;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Message;

/** What every Nasdaq TotalView-ITCH 5.0 message starts with. */
// spotless:off
@Message(size = 11)
@Example(hex = "41 00 0D 00 02 1F 1A CE D9 F0 00", values = {"type=0x41", "stockLocate=13", "timestamp=34200000000000"})
public interface ItchHeader {
    /** The letter that says which message this is. */
    @Field(offset = 0, word = 8) char type();
    /** The day's number for the security. */
    @Field(offset = 1, word = 16) int stockLocate();
    /** For the exchange's own use. */
    @Field(offset = 3, word = 16) int trackingNumber();
    /** Nanoseconds since midnight. */
    @Field(offset = 5, word = 48) long timestamp();
}
// spotless:on

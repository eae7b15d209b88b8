package dev.wirefield.messages.internal;

import dev.wirefield.Endian;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;

/** The invariant CRC as a packet stores it: unlike its headers, least significant byte first. */
@Message(size = 4, order = Endian.LITTLE)
public interface Icrc {
    /** The CRC. */
    @Field(offset = 0, word = 32)
    @Hex
    int value();
}

package dev.wirefield.messages.internal;

import dev.wirefield.Endian;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;

/** The variant CRC as a packet stores it: unlike its headers, least significant byte first. */
@Message(size = 2, order = Endian.LITTLE)
public interface Vcrc {
    /** The CRC. */
    @Field(offset = 0, word = 16)
    @Hex
    int value();
}

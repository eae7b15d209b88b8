package com.acme.wire;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Reserved;

/** The word that starts every message. */
@Reserved(offset = 0, bits = "19:16")
public interface Header {
    /** Which message this is. */
    @Field(offset = 0, bits = "31:24") @Hex int id();
    /**
     * How urgent it is.
     *
     * <p>A second paragraph, with a character outside ASCII: µ.
     */
    @Field(offset = 0, bits = "23:20") Priority priority();
    /** Counts up, and wraps. */
    @Field(offset = 0, bits = "15:0")  char index();
}

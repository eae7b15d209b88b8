package dev.wirefield.messages.sa;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;

/** Subnet administration header: follows the RMPP header, and says how to read the records after it. */
// spotless:off
@Message(size = 20)
@Reserved(offset = 8, bits = "15:0")
public interface SaHeader {
    /** Proves that the requester is trusted; 0 for an ordinary query. */
    @Field(offset = 0)                 @Hex long smKey();
    /** The distance from one record to the next, in 8-byte words. */
    @Field(offset = 8, bits = "31:16") int attributeOffset();
    /** Which of the record's fields the query sets, a bit for each. */
    @Field(offset = 12)                @Hex long componentMask();
}
// spotless:on

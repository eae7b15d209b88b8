package dev.wirefield.examples.connect;

import dev.wirefield.Constant;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;

/** What a made-up storage client tells its server, in the private data of its connection request. */
// spotless:off
@Message(size = 8)
@Reserved(offset = 0, bits = "10:0")
@Example(hex = "5746 2800 0801 0000", values = {"version=2", "readOnly=true", "queueDepth=128", "maxTransfer=65536"})
public interface Hello {
    /** Marks the private data as this protocol's. */
    @Field(offset = 0, bits = "31:16") @Constant(0x5746) @Hex int magic();
    /** The protocol's version. */
    @Field(offset = 0, bits = "15:12") int version();
    /** The client will not write. */
    @Field(offset = 0, bits = "11")    boolean readOnly();
    /** How many requests the client may have outstanding. */
    @Field(offset = 4, bits = "31:20") int queueDepth();
    /** The most bytes that one request moves. */
    @Field(offset = 4, bits = "19:0")  int maxTransfer();
}
// spotless:on

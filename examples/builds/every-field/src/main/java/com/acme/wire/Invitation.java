package com.acme.wire;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Numbering;

/** Package-private and partial, with a deprecated field and an example that spans lines. */
@Message(size = 12, numbering = Numbering.MSB0, partial = true)
@Example(
        hex = """
              A0000000 00000007
              FFFFFF80
              """,
        values = {"initiator=5", "identity=0xFFFFFFF"})
interface Invitation {
    @Field(offset = 0, bits = "0:2")     int initiator();
    /** @deprecated senders leave it zero */
    @Deprecated
    @Field(offset = 0, bits = "3")       boolean insist();
    @Field(offset = 0, bits = "61–88")   long identity();
}

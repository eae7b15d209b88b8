package dev.wirefield.tests.formats;

import dev.wirefield.Constant;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;

/** The first four bytes of an MPEG transport stream packet (ISO/IEC 13818-1). */
// spotless:off
@Message(size = 4)
@Example(hex = "47 41 00 3A",
        values = {"syncByte=0x47", "transportError=false", "payloadUnitStart=true", "priority=false", "pid=0x100",
            "scrambling=0", "hasAdaptationField=true", "hasPayload=true", "continuityCounter=10"})
public interface TransportStreamHeader {
    /** Marks the start of a packet. */
    @Field(offset = 0, bits = "31:24") @Constant(0x47) @Hex int syncByte();
    /** The packet has an error that could not be corrected. */
    @Field(offset = 0, bits = "23") boolean transportError();
    /** A PES packet or a section starts in the payload. */
    @Field(offset = 0, bits = "22") boolean payloadUnitStart();
    /** Ranks above the stream's other packets. */
    @Field(offset = 0, bits = "21") boolean priority();
    /** The stream that the packet belongs to. */
    @Field(offset = 0, bits = "20:8") @Hex int pid();
    /** Zero where the payload is in the clear. */
    @Field(offset = 0, bits = "7:6") int scrambling();
    /** An adaptation field follows. */
    @Field(offset = 0, bits = "5") boolean hasAdaptationField();
    /** The packet has a payload. */
    @Field(offset = 0, bits = "4") boolean hasPayload();
    /** Counts the stream's packets that have a payload. */
    @Field(offset = 0, bits = "3:0") int continuityCounter();
}
// spotless:on

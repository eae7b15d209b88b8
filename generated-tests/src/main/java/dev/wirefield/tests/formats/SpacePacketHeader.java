package dev.wirefield.tests.formats;

import dev.wirefield.Code;
import dev.wirefield.Constant;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Numbering;
import dev.wirefield.Scaled;

/** The primary header of a CCSDS space packet (CCSDS 133.0-B). */
// spotless:off
@Message(size = 6, numbering = Numbering.MSB0)
@Example(hex = "09 23 C3 E8 00 09",
        values = {"version=0", "type=TELEMETRY", "hasSecondaryHeader=true", "apid=0x123", "segment=UNSEGMENTED",
            "sequenceCount=1000", "dataLength=10"})
public interface SpacePacketHeader {
    /** Always 0. */
    @Field(offset = 0, bits = "0-2") @Constant(0) int version();
    /** Whether the packet reports or commands. */
    @Field(offset = 0, bits = "3") Type type();
    /** The data starts with a secondary header. */
    @Field(offset = 0, bits = "4") boolean hasSecondaryHeader();
    /** The application process that sends or receives the packet. */
    @Field(offset = 0, bits = "5-15") @Hex int apid();
    /** The packet's place in a larger unit of data. */
    @Field(offset = 0, bits = "16-17") Segment segment();
    /** Counts the packets of one application process. */
    @Field(offset = 0, bits = "18-31") int sequenceCount();
    /** Bytes after this header. The wire holds one less. */
    @Field(offset = 0, bits = "32-47") @Scaled(bias = 1) int dataLength();

    /** The two kinds of packet. */
    enum Type { @Code(0) TELEMETRY, @Code(1) TELECOMMAND }

    /** The sequence flags. */
    enum Segment { @Code(0) CONTINUATION, @Code(1) FIRST, @Code(2) LAST, @Code(3) UNSEGMENTED }
}
// spotless:on

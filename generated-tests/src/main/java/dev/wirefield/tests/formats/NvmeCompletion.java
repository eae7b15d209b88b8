package dev.wirefield.tests.formats;

import dev.wirefield.Alias;
import dev.wirefield.Code;
import dev.wirefield.Endian;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Unknown;

/** An entry of an NVMe completion queue: four little-endian dwords. */
// spotless:off
@Message(size = 16, order = Endian.LITTLE)
@Example(hex = "00 00 00 00  00 00 00 00  2A 00 03 00  34 12 03 85",
        values = {"queueHead=42", "queueId=3", "commandId=0x1234", "phase=true", "status=0x4281", "statusCode=0x81",
            "statusType=MEDIA", "retryDelay=0", "more=false", "doNotRetry=true"})
public interface NvmeCompletion {
    /** Dwords 0 and 1, whose meaning depends on the command. */
    @Field(offset = 0) @Hex long result();
    /** The submission queue that the command came from. */
    @Field(offset = 8, bits = "31:16") int queueId();
    /** How far the controller has read that queue. */
    @Field(offset = 8, bits = "15:00") int queueHead();
    /** The whole status; zero for success. */
    @Field(offset = 12, bits = "31:17") @Alias @Hex int status();
    /** The same command would fail again. */
    @Field(offset = 12, bits = "31") boolean doNotRetry();
    /** The error log has more to say. */
    @Field(offset = 12, bits = "30") boolean more();
    /** Which of the controller's delays to wait before a retry; zero for none. */
    @Field(offset = 12, bits = "29:28") int retryDelay();
    /** The table that the status code is from. */
    @Field(offset = 12, bits = "27:25") StatusType statusType();
    /** How the command ended. */
    @Field(offset = 12, bits = "24:17") @Hex int statusCode();
    /** Flips on each pass round the queue, and so marks new entries. */
    @Field(offset = 12, bits = "16") boolean phase();
    /** The command that has completed. */
    @Field(offset = 12, bits = "15:00") @Hex int commandId();

    /** The tables of status codes. */
    enum StatusType {
        @Code(0) GENERIC, @Code(1) COMMAND_SPECIFIC, @Code(2) MEDIA, @Code(3) PATH, @Code(7) VENDOR, @Unknown RESERVED
    }
}
// spotless:on

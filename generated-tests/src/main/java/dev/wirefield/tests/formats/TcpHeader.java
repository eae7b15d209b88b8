package dev.wirefield.tests.formats;

import dev.wirefield.Alias;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Numbering;
import dev.wirefield.Reserved;
import dev.wirefield.Scaled;

/** The fixed part of a TCP header (RFC 9293). */
// spotless:off
@Message(size = 20, numbering = Numbering.MSB0)
@Reserved(offset = 12, bits = "4-7")
@Example(hex = "C0 00 00 50  9A BC DE F0  00 00 00 01  60 12 FA F0  0E 84 00 00",
        values = {"sourcePort=49152", "destinationPort=80", "sequence=2596069104", "acknowledgment=1",
            "dataOffset=24", "flags=0x12", "syn=true", "ack=true", "fin=false", "window=64240", "checksum=0x0E84"})
public interface TcpHeader {
    /** The sender's port. */
    @Field(offset = 0, bits = "0-15") int sourcePort();
    /** The receiver's port. */
    @Field(offset = 0, bits = "16-31") int destinationPort();
    /** The number of the first data byte. */
    @Field(offset = 4, word = 32) long sequence();
    /** The number of the next byte that the sender expects. */
    @Field(offset = 8, word = 32) long acknowledgment();
    /** Bytes in the header, options included. */
    @Field(offset = 12, bits = "0-3") @Scaled(factor = 4) int dataOffset();
    /** The eight control bits at once. */
    @Field(offset = 12, bits = "8-15") @Alias @Hex int flags();
    /** The congestion window was reduced. */
    @Field(offset = 12, bits = "8") boolean cwr();
    /** Echoes a congestion notification. */
    @Field(offset = 12, bits = "9") boolean ece();
    /** The urgent pointer counts. */
    @Field(offset = 12, bits = "10") boolean urg();
    /** The acknowledgment counts. */
    @Field(offset = 12, bits = "11") boolean ack();
    /** Deliver without waiting for more. */
    @Field(offset = 12, bits = "12") boolean psh();
    /** Resets the connection. */
    @Field(offset = 12, bits = "13") boolean rst();
    /** Opens the connection. */
    @Field(offset = 12, bits = "14") boolean syn();
    /** The sender has no more data. */
    @Field(offset = 12, bits = "15") boolean fin();
    /** How much the sender will accept, before window scaling. */
    @Field(offset = 12, bits = "16-31") int window();
    /** The Internet checksum of the pseudo-header and the segment. */
    @Field(offset = 16, bits = "0-15") @Hex int checksum();
    /** Where urgent data ends, counted from the sequence number. */
    @Field(offset = 16, bits = "16-31") int urgentPointer();
}
// spotless:on

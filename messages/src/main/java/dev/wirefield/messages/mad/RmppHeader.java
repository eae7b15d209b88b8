package dev.wirefield.messages.mad;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Message;

/**
 * Reliable multi-packet protocol header: spreads one management message over several datagrams. It follows the
 * {@link MadHeader}.
 */
// spotless:off
@Message(size = 12)
@Example(hex = "01019B00 00000001 00000294",
         values = {"rmppVersion=1", "rmppType=DATA", "rRespTime=19", "last=false", "first=true", "active=true",
                   "data1=1", "data2=660"})
public interface RmppHeader {
    /** The version of the protocol, 1. */
    @Field(offset = 0, bits = "31:24") int rmppVersion();
    /** The datagram's part in the transfer. */
    @Field(offset = 0, bits = "23:16") RmppType rmppType();
    /** The sender's response time, 4.096 microseconds times 2 to this power; 31 gives none. */
    @Field(offset = 0, bits = "15:11") int rRespTime();
    /** This is the last segment. */
    @Field(offset = 0, bits = "10")    boolean last();
    /** This is the first segment. */
    @Field(offset = 0, bits = "9")     boolean first();
    /** The protocol is in use; if clear, the rest of this header means nothing. */
    @Field(offset = 0, bits = "8")     boolean active();
    /** Why the transfer stopped or was aborted; otherwise 0. */
    @Field(offset = 0, bits = "7:0")   int rmppStatus();
    /** The segment number, from 1. */
    @Field(offset = 4, bits = "31:0")  long data1();
    /** The payload length in a data segment; the new end of the window in an acknowledgement. */
    @Field(offset = 8, bits = "31:0")  long data2();
}
// spotless:on

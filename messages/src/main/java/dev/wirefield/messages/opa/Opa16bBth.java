package dev.wirefield.messages.opa;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.messages.transport.Opcode;

/**
 * The base transport header of a 16B packet, big-endian like InfiniBand's. The P_Key and the congestion bits are in
 * the {@link Opa16bHeader} instead. The layout is partial: what fills their old places is not known.
 */
// spotless:off
@Message(size = 12, word = 32, partial = true)
@Example(hex = "64700000 80000001 7FFFFFFE",
         values = {"opcode=UD_SEND_ONLY", "solicitedEvent=false", "padCount=7", "migReq=true", "destQp=1",
                   "ackReq=false", "psn=0x7FFFFFFE"})
public interface Opa16bBth {
    /** The transport and the operation, which decide the headers that follow. */
    @Field(offset = 0, bits = "31:24") Opcode opcode();
    /** Asks the responder to raise a completion event. */
    @Field(offset = 0, bits = "23")    boolean solicitedEvent();
    /** How many bytes, 0 to 7, pad the packet to whole 8-byte words. */
    @Field(offset = 0, bits = "22:20") int padCount();
    /** The version of the transport headers. */
    @Field(offset = 0, bits = "19:16") int transportVersion();
    /** The path migration state: set when migrated, clear when armed. */
    @Field(offset = 4, bits = "31")    boolean migReq();
    /** The destination queue pair. */
    @Field(offset = 4, bits = "23:0")  @Hex int destQp();
    /** Asks the responder to acknowledge this packet. */
    @Field(offset = 8, bits = "31")    boolean ackReq();
    /** The packet sequence number, of 31 bits. */
    @Field(offset = 8, bits = "30:0")  int psn();
}
// spotless:on

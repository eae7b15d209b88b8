package dev.wirefield.benchmarks.codec;

import javolution.io.Struct;

/** Bth as Javolution declares it. */
final class BthStruct extends Struct {
    final Unsigned32 opcode = new Unsigned32(8);
    final Unsigned32 solicitedEvent = new Unsigned32(1);
    final Unsigned32 migReq = new Unsigned32(1);
    final Unsigned32 padCount = new Unsigned32(2);
    final Unsigned32 transportVersion = new Unsigned32(4);
    final Unsigned32 partitionKey = new Unsigned32(16);
    final Unsigned32 fecn = new Unsigned32(1);
    final Unsigned32 becn = new Unsigned32(1);
    final Unsigned32 reserved0 = new Unsigned32(6);
    final Unsigned32 destQp = new Unsigned32(24);
    final Unsigned32 ackReq = new Unsigned32(1);
    final Unsigned32 reserved1 = new Unsigned32(7);
    final Unsigned32 psn = new Unsigned32(24);

    @Override
    public boolean isPacked() {
        return true;
    }
}

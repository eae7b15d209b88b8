package dev.wirefield.benchmarks.codec;

import javolution.io.Struct;

/** A GID as Javolution declares it. */
final class GidStruct extends Struct {
    final Signed64 subnetPrefix = new Signed64();
    final Signed64 interfaceId = new Signed64();

    @Override
    public boolean isPacked() {
        return true;
    }
}

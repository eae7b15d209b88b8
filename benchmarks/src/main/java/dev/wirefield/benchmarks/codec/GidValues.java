package dev.wirefield.benchmarks.codec;

import dev.wirefield.messages.network.Gid;

/** A decoded GID. */
final class GidValues implements Gid {
    long subnetPrefix;
    long interfaceId;

    @Override
    public long subnetPrefix() {
        return subnetPrefix;
    }

    @Override
    public long interfaceId() {
        return interfaceId;
    }
}

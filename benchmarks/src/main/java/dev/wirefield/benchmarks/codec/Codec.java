package dev.wirefield.benchmarks.codec;

/** A reader that can also pick out fields, and write them one by one. */
public interface Codec extends Reader {
    /** The destination queue pair and the PSN. */
    void readTwo(int offset, BthValues out);

    /** The local queue pair and the starting PSN. */
    void readTwo(int offset, CmReqValues out);

    void write(int offset, BthValues in);

    void write(int offset, CmReqValues in);
}

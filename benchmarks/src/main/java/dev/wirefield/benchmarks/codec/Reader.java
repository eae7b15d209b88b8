package dev.wirefield.benchmarks.codec;

/** Decodes every field of the message at an offset. */
public interface Reader {
    void read(int offset, BthValues out);

    void read(int offset, CmReqValues out);
}

package dev.wirefield;

/** The order of a word's bytes. */
public enum Endian {
    /** Most significant byte first, as on most networks. */
    BIG,
    /** Least significant byte first, as in most device registers. */
    LITTLE
}

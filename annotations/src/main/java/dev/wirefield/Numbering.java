package dev.wirefield;

/** Which end of a word is bit 0. Under both, a range names its most significant bit first. */
public enum Numbering {
    /** Bit 0 is the least significant, as in hardware manuals: {@code "7:3"}. */
    LSB0,
    /** Bit 0 is the most significant, as in RFCs: {@code "24:28"}. */
    MSB0
}

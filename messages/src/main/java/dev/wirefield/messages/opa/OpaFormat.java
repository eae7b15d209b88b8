package dev.wirefield.messages.opa;

/** Omni-Path's packet formats, which differ in how wide a LID they carry. */
public enum OpaFormat {
    /** 20-bit LIDs. */
    FORMAT_8B(0xF_0000, 0xF_FFFF),
    /** 20-bit LIDs. */
    FORMAT_10B(0xF_0000, 0xF_FFFF),
    /** 24-bit LIDs, in an {@link Opa16bHeader}. */
    FORMAT_16B(0xF0_0000, 0xFF_FFFF),
    /** 16-bit LIDs, in InfiniBand's local route header. */
    FORMAT_9B(0xC000, 0xFFFF);

    final int multicastBase;
    final int permissive;

    OpaFormat(int multicastBase, int permissive) {
        this.multicastBase = multicastBase;
        this.permissive = permissive;
    }
}

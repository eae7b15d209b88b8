package dev.wirefield.messages.link;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** The largest payload of one packet. */
// spotless:off
public enum Mtu {
    /** No MTU is given, as in a query that leaves it open. */
    @Code(0) UNSPECIFIED,
    /** 256 bytes. */
    @Code(1) MTU_256,
    /** 512 bytes. */
    @Code(2) MTU_512,
    /** 1,024 bytes. */
    @Code(3) MTU_1024,
    /** 2,048 bytes. */
    @Code(4) MTU_2048,
    /** 4,096 bytes. */
    @Code(5) MTU_4096,
    /** 8,192 bytes, on Omni-Path only. */
    @Code(6) MTU_8192,
    /** 10,240 bytes, on Omni-Path only. */
    @Code(7) MTU_10240,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

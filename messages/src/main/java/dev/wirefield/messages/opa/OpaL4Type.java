package dev.wirefield.messages.opa;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** What follows an {@link Opa16bHeader}. */
// spotless:off
public enum OpaL4Type {
    /** A fabric management packet. */
    @Code(0x08) FABRIC_MANAGEMENT,
    /** An {@link Opa16bBth}. */
    @Code(0x09) IB_LOCAL,
    /** A global route header, then an {@link Opa16bBth}. */
    @Code(0x0A) IB_GLOBAL,
    /** An Ethernet frame. */
    @Code(0x78) ETHERNET,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

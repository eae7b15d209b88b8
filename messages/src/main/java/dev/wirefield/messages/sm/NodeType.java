package dev.wirefield.messages.sm;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** The kind of a node. */
// spotless:off
public enum NodeType {
    /** An end node. */
    @Code(1) CHANNEL_ADAPTER,
    /** Forwards packets within a subnet. */
    @Code(2) SWITCH,
    /** Forwards packets between subnets. */
    @Code(3) ROUTER,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

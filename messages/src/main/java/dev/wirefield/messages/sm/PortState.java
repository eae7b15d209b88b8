package dev.wirefield.messages.sm;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** A link's logical state. */
// spotless:off
public enum PortState {
    /** In a Set, leaves the state as it is. */
    @Code(0) NO_CHANGE,
    /** The link is down. */
    @Code(1) DOWN,
    /** The link carries only subnet management. */
    @Code(2) INITIALIZE,
    /** The port is configured, and receives data but sends none. */
    @Code(3) ARMED,
    /** The link carries all traffic. */
    @Code(4) ACTIVE,
    /** The link is recovering from an error; Linux names this state. */
    @Code(5) ACTIVE_DEFER,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

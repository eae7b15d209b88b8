package dev.wirefield.messages.sm;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** A link's physical state. */
// spotless:off
public enum PortPhysicalState {
    /** In a Set, leaves the state as it is. */
    @Code(0) NO_CHANGE,
    /** The port waits for its peer to signal. */
    @Code(1) SLEEP,
    /** The port signals for a peer. */
    @Code(2) POLLING,
    /** The port is switched off. */
    @Code(3) DISABLED,
    /** The two ends are agreeing on width and speed. */
    @Code(4) TRAINING,
    /** The link works. */
    @Code(5) LINK_UP,
    /** The link is retraining after an error. */
    @Code(6) ERROR_RECOVERY,
    /** The port is in a physical test mode. */
    @Code(7) PHY_TEST,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

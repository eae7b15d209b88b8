package dev.wirefield.messages.mad;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** A datagram's part in a multi-packet transfer. */
// spotless:off
public enum RmppType {
    /** The datagram stands alone. */
    @Code(0) NOT_RMPP,
    /** A segment of the message. */
    @Code(1) DATA,
    /** Acknowledges segments, and moves the window. */
    @Code(2) ACK,
    /** The receiver wants no more. */
    @Code(3) STOP,
    /** Ends the transfer after an error. */
    @Code(4) ABORT,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

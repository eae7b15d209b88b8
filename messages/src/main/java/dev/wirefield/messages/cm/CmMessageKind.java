package dev.wirefield.messages.cm;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** The message that a {@link CmMra} or a {@link CmRej} answers. */
// spotless:off
public enum CmMessageKind {
    /** A connection request. */
    @Code(0) REQ,
    /** A reply. */
    @Code(1) REP,
    /** Another message, or none. */
    @Code(2) OTHER,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

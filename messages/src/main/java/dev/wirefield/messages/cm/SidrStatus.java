package dev.wirefield.messages.cm;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** A {@link CmSidrRep}'s answer. */
// spotless:off
public enum SidrStatus {
    /** The queue pair and the Q_Key are valid. */
    @Code(0) SUCCESS,
    /** Nothing offers the service. */
    @Code(1) UNSUPPORTED_SERVICE,
    /** The service refused. */
    @Code(2) REJECTED,
    /** No queue pair is available. */
    @Code(3) NO_QP,
    /** Ask elsewhere. */
    @Code(4) REDIRECT,
    /** The class version is not supported. */
    @Code(5) UNSUPPORTED_VERSION,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

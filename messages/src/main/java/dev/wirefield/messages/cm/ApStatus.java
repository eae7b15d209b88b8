package dev.wirefield.messages.cm;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** A {@link CmApr}'s verdict on an alternate path. */
// spotless:off
public enum ApStatus {
    /** The path is loaded. */
    @Code(0) SUCCESS,
    /** The ids name no connection. */
    @Code(1) INVALID_COMM_ID,
    /** Alternate paths are not supported. */
    @Code(2) UNSUPPORTED,
    /** The path is refused. */
    @Code(3) REJECTED,
    /** The path is refused, and another port suggested. */
    @Code(4) REDIRECT,
    /** The path is the one in use. */
    @Code(5) SAME_AS_CURRENT_PATH,
    /** The queue pair or context does not belong to the connection. */
    @Code(6) QPN_EECN_MISMATCH,
    /** The path's LID is unacceptable. */
    @Code(7) LID_REJECTED,
    /** The path's GID is unacceptable. */
    @Code(8) GID_REJECTED,
    /** The path's flow label is unacceptable. */
    @Code(9) FLOW_LABEL_REJECTED,
    /** The path's traffic class is unacceptable. */
    @Code(10) TRAFFIC_CLASS_REJECTED,
    /** The path's hop limit is unacceptable. */
    @Code(11) HOP_LIMIT_REJECTED,
    /** The path's packet rate is unacceptable. */
    @Code(12) PACKET_RATE_REJECTED,
    /** The path's SL is unacceptable. */
    @Code(13) SL_REJECTED,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

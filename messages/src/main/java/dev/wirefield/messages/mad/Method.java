package dev.wirefield.messages.mad;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** What a management datagram does with its attribute. Codes from 0x80 are responses. */
// spotless:off
public enum Method {
    /** Reads the attribute. */
    @Code(0x01) GET,
    /** Writes the attribute. */
    @Code(0x02) SET,
    /** Delivers the attribute, and expects no response. */
    @Code(0x03) SEND,
    /** Announces an event. */
    @Code(0x05) TRAP,
    /** Forwards an event to a subscriber. */
    @Code(0x06) REPORT,
    /** Stops a trap from being repeated. */
    @Code(0x07) TRAP_REPRESS,
    /** Asks subnet administration for all the records that match. */
    @Code(0x12) GET_TABLE,
    /** Asks subnet administration for the nodes along a path. */
    @Code(0x13) GET_TRACE_TABLE,
    /** Sends subnet administration a query of several datagrams. */
    @Code(0x14) GET_MULTI,
    /** Removes a record from subnet administration. */
    @Code(0x15) DELETE,
    /** Answers {@link #GET} or {@link #SET}. */
    @Code(0x81) GET_RESP,
    /** Answers {@link #REPORT}. */
    @Code(0x86) REPORT_RESP,
    /** Answers {@link #GET_TABLE} or {@link #GET_TRACE_TABLE}. */
    @Code(0x92) GET_TABLE_RESP,
    /** Answers {@link #GET_MULTI}. */
    @Code(0x94) GET_MULTI_RESP,
    /** Answers {@link #DELETE}. */
    @Code(0x95) DELETE_RESP,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

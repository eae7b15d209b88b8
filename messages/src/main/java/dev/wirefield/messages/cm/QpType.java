package dev.wirefield.messages.cm;

/** The type of a queue pair. */
public enum QpType {
    /** Reliable connection. */
    RC,
    /** Unreliable connection. */
    UC,
    /** Unreliable datagram, which has no connections. */
    UD,
    /** The end of an extended reliable connection that sends requests, and asks for the connection. */
    XRC_INITIATOR,
    /** The end of an extended reliable connection that serves requests, and accepts the connection. */
    XRC_TARGET
}

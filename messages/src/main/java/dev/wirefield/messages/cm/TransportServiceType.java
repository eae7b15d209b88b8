package dev.wirefield.messages.cm;

import dev.wirefield.Code;

/** The transport that a {@link CmReq} asks for. */
// spotless:off
public enum TransportServiceType {
    /** Reliable connection. */
    @Code(0) RC,
    /** Unreliable connection. */
    @Code(1) UC,
    /** Reliable datagram. */
    @Code(2) RD,
    /** The one that {@link CmReq#extendedTransportType} names. */
    @Code(3) EXTENDED
}
// spotless:on

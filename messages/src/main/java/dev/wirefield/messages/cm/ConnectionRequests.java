package dev.wirefield.messages.cm;

import java.util.Optional;

/** Reads and writes the queue pair type of a {@link CmReq}, which spans two of its fields. */
public final class ConnectionRequests {
    private static final int EXTENDED_XRC = 1;

    private ConnectionRequests() {}

    /**
     * Returns the type of queue pair that the request's <em>receiver</em> needs, so a request from an XRC initiator
     * gives {@link QpType#XRC_TARGET}. Returns nothing for RD and for an unassigned extended transport.
     */
    public static Optional<QpType> qpType(CmReq request) {
        return switch (request.transportServiceType()) {
            case RC -> Optional.of(QpType.RC);
            case UC -> Optional.of(QpType.UC);
            case RD -> Optional.empty();
            case EXTENDED ->
                request.extendedTransportType() == EXTENDED_XRC ? Optional.of(QpType.XRC_TARGET) : Optional.empty();
        };
    }

    /**
     * Writes the type of the <em>sender's</em> queue pair, and returns the request. RC and UC leave {@link
     * CmReq#extendedTransportType} as it is.
     *
     * @throws IllegalArgumentException for a type that cannot ask for a connection; nothing is written
     */
    public static CmReqAccessor setQpType(CmReqAccessor request, QpType type) {
        return switch (type) {
            case RC -> request.setTransportServiceType(TransportServiceType.RC);
            case UC -> request.setTransportServiceType(TransportServiceType.UC);
            case XRC_INITIATOR ->
                request.setTransportServiceType(TransportServiceType.EXTENDED).setExtendedTransportType(EXTENDED_XRC);
            case UD, XRC_TARGET ->
                throw new IllegalArgumentException(
                        "A queue pair of type " + type + " cannot send a CM REQ: use RC, UC or XRC_INITIATOR");
        };
    }
}

package dev.wirefield.messages.cm;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** Why a {@link CmRej} refuses a connection. */
// spotless:off
public enum RejReason {
    /** No queue pair is available. */
    @Code(1) NO_QP,
    /** No end-to-end context is available. */
    @Code(2) NO_EEC,
    /** Some other resource is lacking. */
    @Code(3) NO_RESOURCES,
    /** The sender gave up waiting for a message. */
    @Code(4) TIMEOUT,
    /** The request is not supported. */
    @Code(5) UNSUPPORTED_REQUEST,
    /** A communication id is invalid. */
    @Code(6) INVALID_COMM_ID,
    /** The ids and the queue pair do not name one connection. */
    @Code(7) INVALID_COMM_INSTANCE,
    /** Nothing listens on the service id. */
    @Code(8) INVALID_SERVICE_ID,
    /** The transport is not recognized. */
    @Code(9) INVALID_TRANSPORT_SERVICE_TYPE,
    /** The queue pair is still part of an older connection. */
    @Code(10) STALE_CONNECTION,
    /** The reliable datagram channel does not exist. */
    @Code(11) RDC_DOES_NOT_EXIST,
    /** The primary path's GID is unacceptable. */
    @Code(12) PRIMARY_GID_REJECTED,
    /** The primary path's LID is unacceptable. */
    @Code(13) PRIMARY_LID_REJECTED,
    /** The primary path's SL is unacceptable. */
    @Code(14) PRIMARY_SL_REJECTED,
    /** The primary path's traffic class is unacceptable. */
    @Code(15) PRIMARY_TRAFFIC_CLASS_REJECTED,
    /** The primary path's hop limit is unacceptable. */
    @Code(16) PRIMARY_HOP_LIMIT_REJECTED,
    /** The primary path's packet rate is unacceptable. */
    @Code(17) PRIMARY_PACKET_RATE_REJECTED,
    /** The alternate path's GID is unacceptable. */
    @Code(18) ALTERNATE_GID_REJECTED,
    /** The alternate path's LID is unacceptable. */
    @Code(19) ALTERNATE_LID_REJECTED,
    /** The alternate path's SL is unacceptable. */
    @Code(20) ALTERNATE_SL_REJECTED,
    /** The alternate path's traffic class is unacceptable. */
    @Code(21) ALTERNATE_TRAFFIC_CLASS_REJECTED,
    /** The alternate path's hop limit is unacceptable. */
    @Code(22) ALTERNATE_HOP_LIMIT_REJECTED,
    /** The alternate path's packet rate is unacceptable. */
    @Code(23) ALTERNATE_PACKET_RATE_REJECTED,
    /** Ask another connection manager, on another port. */
    @Code(24) PORT_AND_CM_REDIRECT,
    /** Ask again for another port. */
    @Code(25) PORT_REDIRECT,
    /** The MTU is not supported. */
    @Code(26) INVALID_PATH_MTU,
    /** Too few RDMA reads and atomics can be served at once. */
    @Code(27) INSUFFICIENT_RESPONDER_RESOURCES,
    /** The application refused. */
    @Code(28) CONSUMER_REJECT,
    /** The RNR retry count is unacceptable. */
    @Code(29) RNR_RETRY_COUNT_REJECTED,
    /** The communication id is already in use. */
    @Code(30) DUPLICATE_LOCAL_COMM_ID,
    /** The class version is not supported. */
    @Code(31) UNSUPPORTED_CLASS_VERSION,
    /** The primary path's flow label is unacceptable. */
    @Code(32) PRIMARY_FLOW_LABEL_REJECTED,
    /** The alternate path's flow label is unacceptable. */
    @Code(33) ALTERNATE_FLOW_LABEL_REJECTED,
    /** A vendor option is not supported; Linux alone names this code. */
    @Code(35) VENDOR_OPTION_NOT_SUPPORTED,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

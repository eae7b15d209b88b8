package dev.wirefield.messages.transport;

import dev.wirefield.Code;

/** The kind of an acknowledgement, which gives {@link Aeth#syndromeValue} its meaning. */
// spotless:off
public enum AethClass {
    /** Success. The value is a credit code; 31 gives no credit information. */
    @Code(0) ACK,
    /** Receiver not ready. The value codes a wait, from 0.01 ms (1) up to 491.52 ms (31); 0 is 655.36 ms. */
    @Code(1) RNR_NAK,
    /** Not assigned. */
    @Code(2) RESERVED,
    /** Failure: 0 PSN sequence, 1 invalid request, 2 remote access, 3 remote operation, 4 invalid RD request. */
    @Code(3) NAK
}
// spotless:on

package dev.wirefield.messages.network;

/** The network that carries an RDMA packet. */
public enum NetworkType {
    /** Native InfiniBand. */
    INFINIBAND,
    /** A global route header directly over Ethernet. */
    ROCE_V1,
    /** UDP over IPv4. */
    ROCE_V2_IPV4,
    /** UDP over IPv6. */
    ROCE_V2_IPV6
}

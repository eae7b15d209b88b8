package dev.wirefield.messages.link;

/** What an RDMA port is plugged into. */
public enum LinkLayer {
    /** An InfiniBand fabric. */
    INFINIBAND,
    /** An Ethernet network, which carries RoCE. */
    ETHERNET
}

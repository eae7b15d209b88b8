package dev.wirefield.messages.link;

import dev.wirefield.Code;

/** What follows a local route header. */
// spotless:off
public enum Lnh {
    /** A raw packet: an EtherType follows. */
    @Code(0) RAW,
    /** A raw IPv6 packet. */
    @Code(1) RAW_IPV6,
    /** A base transport header. */
    @Code(2) LOCAL,
    /** A global route header, then a base transport header. */
    @Code(3) GLOBAL
}
// spotless:on

package dev.wirefield.messages.mad;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** The class of a management datagram. Vendor classes, 0x09 to 0x0F and 0x30 to 0x4F, read as {@link #UNKNOWN}. */
// spotless:off
public enum MgmtClass {
    /** Subnet management, forwarded by LID. */
    @Code(0x01) SUBNET_LID_ROUTED,
    /** Queries about the subnet, and multicast membership. */
    @Code(0x03) SUBNET_ADMINISTRATION,
    /** Port counters. */
    @Code(0x04) PERFORMANCE,
    /** Chassis and baseboard management. */
    @Code(0x05) BASEBOARD,
    /** Discovery of I/O controllers. */
    @Code(0x06) DEVICE_MANAGEMENT,
    /** Setting up and ending connections. */
    @Code(0x07) COMMUNICATION,
    /** Tunnelled SNMP. */
    @Code(0x08) SNMP,
    /** Assignment of I/O devices to hosts. */
    @Code(0x10) DEVICE_ADMINISTRATION,
    /** Boot management. */
    @Code(0x11) BOOT,
    /** The boot information service. */
    @Code(0x12) BIS,
    /** Congestion control settings. */
    @Code(0x21) CONGESTION_CONTROL,
    /** Subnet management, forwarded along a list of ports. */
    @Code(0x81) SUBNET_DIRECTED_ROUTE,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

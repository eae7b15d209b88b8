package dev.wirefield.messages.pm;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;

/** A port's error and traffic counters. Each stops at its largest value. */
// spotless:off
@Message(size = 44)
@Reserved(offset = 0, bits = "31:24")
public interface PortCounters {
    /** This attribute's id in the performance management class. */
    int ATTRIBUTE_ID = 0x12;

    /** The port that the counters belong to; 255 is all ports. */
    @Field(offset = 0, bits = "23:16")  int portSelect();
    /** The counters that a Set writes, a bit for each. */
    @Field(offset = 0, bits = "15:0")   @Hex int counterSelect();
    /** Minor errors seen on the physical lanes. */
    @Field(offset = 4, bits = "31:16")  int symbolErrorCounter();
    /** Times that the link recovered from an error. */
    @Field(offset = 4, bits = "15:8")   int linkErrorRecoveryCounter();
    /** Times that recovery failed and the link went down. */
    @Field(offset = 4, bits = "7:0")    int linkDownedCounter();
    /** Packets received with an error. */
    @Field(offset = 8, bits = "31:16")  int portRcvErrors();
    /** Packets received that an earlier hop had marked as bad. */
    @Field(offset = 8, bits = "15:0")   int portRcvRemotePhysicalErrors();
    /** Packets received that the switch could not forward. */
    @Field(offset = 12, bits = "31:16") int portRcvSwitchRelayErrors();
    /** Outbound packets dropped because the port was down or congested. */
    @Field(offset = 12, bits = "15:0")  int portXmitDiscards();
    /** Outbound packets dropped by partition or raw filtering. */
    @Field(offset = 16, bits = "31:24") int portXmitConstraintErrors();
    /** Inbound packets dropped by partition or raw filtering. */
    @Field(offset = 16, bits = "23:16") int portRcvConstraintErrors();
    /** More counters that a Set writes, a bit for each. */
    @Field(offset = 16, bits = "15:8")  @Hex int counterSelect2();
    /** Times that physical errors passed their threshold. */
    @Field(offset = 16, bits = "7:4")   int localLinkIntegrityErrors();
    /** Times that buffer overruns passed their threshold. */
    @Field(offset = 16, bits = "3:0")   int excessiveBufferOverrunErrors();
    /** Datagrams for queue pair 1 dropped for lack of resources. */
    @Field(offset = 20, bits = "31:16") int qp1Dropped();
    /** Subnet management packets dropped for lack of resources. */
    @Field(offset = 20, bits = "15:0")  int vl15Dropped();
    /** Data sent, in 4-byte words. */
    @Field(offset = 24, bits = "31:0")  long portXmitData();
    /** Data received, in 4-byte words. */
    @Field(offset = 28, bits = "31:0")  long portRcvData();
    /** Packets sent. */
    @Field(offset = 32, bits = "31:0")  long portXmitPkts();
    /** Packets received. */
    @Field(offset = 36, bits = "31:0")  long portRcvPkts();
    /** Ticks in which the port had data to send but could not. */
    @Field(offset = 40, bits = "31:0")  long portXmitWait();
}
// spotless:on

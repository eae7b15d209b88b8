package dev.wirefield.messages.sa;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;
import dev.wirefield.messages.link.Mtu;
import dev.wirefield.messages.link.Rate;
import dev.wirefield.messages.network.Gid;

/** A path between two ports, as subnet administration is asked for it and gives it. */
// spotless:off
@Message(size = 64)
@Reserved(offset = 44, bits = "30:28")
@Reserved(offset = 56, bits = "15:0")
@Reserved(offset = 60, bits = "31:0")
public interface PathRecord {
    /** This attribute's id in the subnet administration class. */
    int ATTRIBUTE_ID = 0x35;

    /** The service that the path is for. */
    @Field(offset = 0)                  @Hex long serviceId();
    /** The destination port's GID. */
    @Field(offset = 8)                  Gid dgid();
    /** The source port's GID. */
    @Field(offset = 24)                 Gid sgid();
    /** The destination port's LID. */
    @Field(offset = 40, bits = "31:16") int dlid();
    /** The source port's LID. */
    @Field(offset = 40, bits = "15:0")  int slid();
    /** The path is for raw packets, which have no P_Key. */
    @Field(offset = 44, bits = "31")    boolean rawTraffic();
    /** The flow label for the global route header. */
    @Field(offset = 44, bits = "27:8")  @Hex int flowLabel();
    /** The hop limit for the global route header. */
    @Field(offset = 44, bits = "7:0")   int hopLimit();
    /** The traffic class for the global route header. */
    @Field(offset = 48, bits = "31:24") int trafficClass();
    /** The path also works from the destination to the source. */
    @Field(offset = 48, bits = "23")    boolean reversible();
    /** In a query, the most paths to return. */
    @Field(offset = 48, bits = "22:16") int numbPath();
    /** The P_Key of the path's partition. */
    @Field(offset = 48, bits = "15:0")  @Hex int partitionKey();
    /** The quality-of-service class asked for. */
    @Field(offset = 52, bits = "31:20") int qosClass();
    /** The path's service level. */
    @Field(offset = 52, bits = "19:16") int sl();
    /** How a query compares {@link #mtu}. */
    @Field(offset = 52, bits = "15:14") Selector mtuSelector();
    /** The path's MTU. */
    @Field(offset = 52, bits = "13:8")  Mtu mtu();
    /** How a query compares {@link #rate}. */
    @Field(offset = 52, bits = "7:6")   Selector rateSelector();
    /** The path's rate. */
    @Field(offset = 52, bits = "5:0")   Rate rate();
    /** How a query compares {@link #packetLifeTime}. */
    @Field(offset = 56, bits = "31:30") Selector packetLifeTimeSelector();
    /** A packet's longest life on the path, 4.096 microseconds times 2 to this power. */
    @Field(offset = 56, bits = "29:24") int packetLifeTime();
    /** The path's rank among those returned; 0 is best. */
    @Field(offset = 56, bits = "23:16") int preference();
}
// spotless:on

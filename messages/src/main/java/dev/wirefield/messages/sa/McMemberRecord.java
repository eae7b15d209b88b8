package dev.wirefield.messages.sa;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;
import dev.wirefield.messages.link.Mtu;
import dev.wirefield.messages.link.Rate;
import dev.wirefield.messages.network.Gid;

/** A port's membership of a multicast group. In a table, each record is padded to 56 bytes. */
// spotless:off
@Message(size = 52)
@Reserved(offset = 48, bits = "22:0")
public interface McMemberRecord {
    /** This attribute's id in the subnet administration class. */
    int ATTRIBUTE_ID = 0x38;

    /** The group's GID. */
    @Field(offset = 0)                  Gid mgid();
    /** The member port's GID. */
    @Field(offset = 16)                 Gid portGid();
    /** The Q_Key of the group's datagrams. */
    @Field(offset = 32)                 @Hex int qKey();
    /** The group's multicast LID. */
    @Field(offset = 36, bits = "31:16") int mlid();
    /** How a query compares {@link #mtu}. */
    @Field(offset = 36, bits = "15:14") Selector mtuSelector();
    /** The group's MTU. */
    @Field(offset = 36, bits = "13:8")  Mtu mtu();
    /** The traffic class of the group's packets. */
    @Field(offset = 36, bits = "7:0")   int trafficClass();
    /** The P_Key of the group's partition. */
    @Field(offset = 40, bits = "31:16") @Hex int partitionKey();
    /** How a query compares {@link #rate}. */
    @Field(offset = 40, bits = "15:14") Selector rateSelector();
    /** The group's rate. */
    @Field(offset = 40, bits = "13:8")  Rate rate();
    /** How a query compares {@link #packetLifeTime}. */
    @Field(offset = 40, bits = "7:6")   Selector packetLifeTimeSelector();
    /** A packet's longest life, 4.096 microseconds times 2 to this power. */
    @Field(offset = 40, bits = "5:0")   int packetLifeTime();
    /** The service level of the group's packets. */
    @Field(offset = 44, bits = "31:28") int sl();
    /** The flow label of the group's packets. */
    @Field(offset = 44, bits = "27:8")  @Hex int flowLabel();
    /** The hop limit of the group's packets. */
    @Field(offset = 44, bits = "7:0")   int hopLimit();
    /** How far the group reaches, as in an IPv6 multicast address. */
    @Field(offset = 48, bits = "31:28") int scope();
    /** The kinds of membership held, a bit for each; 1 is a full member. */
    @Field(offset = 48, bits = "27:24") @Hex int joinState();
    /** Another port joined on the member's behalf. */
    @Field(offset = 48, bits = "23")    boolean proxyJoin();
}
// spotless:on

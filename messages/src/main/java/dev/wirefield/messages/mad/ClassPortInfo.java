package dev.wirefield.messages.mad;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;
import dev.wirefield.messages.network.Gid;

/** What a management class supports on a port, and where its requests and traps should go. */
// spotless:off
@Message(size = 72)
@Reserved(offset = 32, bits = "31:24")
public interface ClassPortInfo {
    /** This attribute's id in the classes that have it. */
    int ATTRIBUTE_ID = 0x01;

    /** The highest datagram format supported. */
    @Field(offset = 0, bits = "31:24")  int baseVersion();
    /** The highest version of the class supported. */
    @Field(offset = 0, bits = "23:16")  int classVersion();
    /** Optional features; the class defines the high byte. */
    @Field(offset = 0, bits = "15:0")   @Hex int capabilityMask();
    /** More optional features, defined by the class. */
    @Field(offset = 4, bits = "31:5")   @Hex int capabilityMask2();
    /** The longest wait for a response, 4.096 microseconds times 2 to this power. */
    @Field(offset = 4, bits = "4:0")    int respTimeValue();
    /** The GID to send requests to; zero if they need no global route header. */
    @Field(offset = 8)                  Gid redirectGid();
    /** The traffic class of redirected requests. */
    @Field(offset = 24, bits = "31:24") int redirectTrafficClass();
    /** The service level of redirected requests. */
    @Field(offset = 24, bits = "23:20") int redirectSl();
    /** The flow label of redirected requests. */
    @Field(offset = 24, bits = "19:0")  @Hex int redirectFlowLabel();
    /** The LID to send requests to. */
    @Field(offset = 28, bits = "31:16") int redirectLid();
    /** The P_Key of redirected requests. */
    @Field(offset = 28, bits = "15:0")  @Hex int redirectPKey();
    /** The queue pair to send requests to. */
    @Field(offset = 32, bits = "23:0")  @Hex int redirectQp();
    /** The Q_Key of redirected requests. */
    @Field(offset = 36)                 @Hex int redirectQKey();
    /** The GID to send traps to; zero if they need no global route header. */
    @Field(offset = 40)                 Gid trapGid();
    /** The traffic class of traps. */
    @Field(offset = 56, bits = "31:24") int trapTrafficClass();
    /** The service level of traps. */
    @Field(offset = 56, bits = "23:20") int trapSl();
    /** The flow label of traps. */
    @Field(offset = 56, bits = "19:0")  @Hex int trapFlowLabel();
    /** The LID to send traps to. */
    @Field(offset = 60, bits = "31:16") int trapLid();
    /** The P_Key of traps. */
    @Field(offset = 60, bits = "15:0")  @Hex int trapPKey();
    /** The hop limit of traps. */
    @Field(offset = 64, bits = "31:24") int trapHopLimit();
    /** The queue pair to send traps to. */
    @Field(offset = 64, bits = "23:0")  @Hex int trapQp();
    /** The Q_Key of traps. */
    @Field(offset = 68)                 @Hex int trapQKey();
}
// spotless:on

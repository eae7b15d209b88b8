package dev.wirefield.messages.sm;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Reserved;
import dev.wirefield.messages.link.Mtu;

/** A port's addresses, link state and limits. */
// spotless:off
@Message(size = 64)
@Reserved(offset = 32, bits = "13:11")
@Reserved(offset = 52, bits = "31:29")
@Reserved(offset = 56, bits = "31")
@Reserved(offset = 60, bits = "7:5")
public interface PortInfo {
    /** This attribute's id in the subnet management classes. */
    int ATTRIBUTE_ID = 0x15;

    /** The key that a subnet manager must present. */
    @Field(offset = 0)                  @Hex long mKey();
    /** The subnet prefix of the port's GIDs. */
    @Field(offset = 8)                  @Hex long gidPrefix();
    /** The port's base LID. */
    @Field(offset = 16, bits = "31:16") int lid();
    /** The LID of the master subnet manager. */
    @Field(offset = 16, bits = "15:0")  int masterSmLid();
    /** The optional features that the port supports. */
    @Field(offset = 20)                 @Hex int capabilityMask();
    /** The result of diagnostics; 0 if the port is sound. */
    @Field(offset = 24, bits = "31:16") @Hex int diagCode();
    /** The seconds that M_Key protection lasts after a violation; 0 is forever. */
    @Field(offset = 24, bits = "15:0")  int mKeyLeasePeriod();
    /** The port that the request arrived on. */
    @Field(offset = 28, bits = "31:24") int localPortNum();
    /** The link widths allowed, a bit for each. */
    @Field(offset = 28, bits = "23:16") @Hex int linkWidthEnabled();
    /** The link widths that the port can run, a bit for each. */
    @Field(offset = 28, bits = "15:8")  @Hex int linkWidthSupported();
    /** The link width in use, as one such bit. */
    @Field(offset = 28, bits = "7:0")   @Hex int linkWidthActive();
    /** The lane speeds that the port can run, a bit for each. */
    @Field(offset = 32, bits = "31:28") @Hex int linkSpeedSupported();
    /** The link's logical state. */
    @Field(offset = 32, bits = "27:24") PortState portState();
    /** The link's physical state. */
    @Field(offset = 32, bits = "23:20") PortPhysicalState portPhysicalState();
    /** The physical state to enter when the link goes down: 1 sleep, 2 polling. */
    @Field(offset = 32, bits = "19:16") int linkDownDefaultState();
    /** How strictly the M_Key guards reads. */
    @Field(offset = 32, bits = "15:14") int mKeyProtectBits();
    /** LID mask control: the port answers to 2 to this power LIDs. */
    @Field(offset = 32, bits = "10:8")  int lmc();
    /** The lane speed in use, as one bit. */
    @Field(offset = 32, bits = "7:4")   @Hex int linkSpeedActive();
    /** The lane speeds allowed, a bit for each. */
    @Field(offset = 32, bits = "3:0")   @Hex int linkSpeedEnabled();
    /** The MTU in use on this link. */
    @Field(offset = 36, bits = "31:28") Mtu neighborMtu();
    /** The service level that reaches the master subnet manager. */
    @Field(offset = 36, bits = "27:24") int masterSmSl();
    /** A code for the data virtual lanes supported. */
    @Field(offset = 36, bits = "23:20") int vlCap();
    /** The kinds of initialization that the port asks for. */
    @Field(offset = 36, bits = "19:16") @Hex int initType();
    /** How much high-priority traffic may pass before a low-priority packet, in 4 KiB. */
    @Field(offset = 36, bits = "15:8")  int vlHighLimit();
    /** How many entries the high-priority arbitration table holds. */
    @Field(offset = 36, bits = "7:0")   int vlArbitrationHighCap();
    /** How many entries the low-priority arbitration table holds. */
    @Field(offset = 40, bits = "31:24") int vlArbitrationLowCap();
    /** The kinds of initialization that the subnet manager performed. */
    @Field(offset = 40, bits = "23:20") @Hex int initTypeReply();
    /** The largest MTU that the port supports. */
    @Field(offset = 40, bits = "19:16") Mtu mtuCap();
    /** How many packets in a row may time out before a virtual lane counts as stalled. */
    @Field(offset = 40, bits = "15:13") int vlStallCount();
    /** A packet's life at the head of a queue, 4.096 microseconds times 2 to this power. */
    @Field(offset = 40, bits = "12:8")  int hoqLife();
    /** A code for the data virtual lanes in use. */
    @Field(offset = 40, bits = "7:4")   int operationalVls();
    /** The switch port checks the P_Key of packets that it receives. */
    @Field(offset = 40, bits = "3")     boolean partitionEnforcementInbound();
    /** The switch port checks the P_Key of packets that it sends. */
    @Field(offset = 40, bits = "2")     boolean partitionEnforcementOutbound();
    /** The switch port drops raw packets that it receives. */
    @Field(offset = 40, bits = "1")     boolean filterRawInbound();
    /** The switch port drops raw packets that it would send. */
    @Field(offset = 40, bits = "0")     boolean filterRawOutbound();
    /** How many packets came with a wrong M_Key. */
    @Field(offset = 44, bits = "31:16") int mKeyViolations();
    /** How many packets came with a wrong P_Key. */
    @Field(offset = 44, bits = "15:0")  int pKeyViolations();
    /** How many packets came with a wrong Q_Key. */
    @Field(offset = 48, bits = "31:16") int qKeyViolations();
    /** How many GUIDs the port can hold. */
    @Field(offset = 48, bits = "15:8")  int guidCap();
    /** Asks the port's clients to register with subnet administration again. */
    @Field(offset = 48, bits = "7")     boolean clientReregister();
    /** Suppresses the traps for multicast packets with a wrong P_Key. */
    @Field(offset = 48, bits = "6:5")   int multicastPKeyTrapSuppressionEnabled();
    /** The longest delay across the subnet, 4.096 microseconds times 2 to this power. */
    @Field(offset = 48, bits = "4:0")   int subnetTimeout();
    /** The longest wait for a response, 4.096 microseconds times 2 to this power. */
    @Field(offset = 52, bits = "28:24") int respTimeValue();
    /** The threshold of physical errors that counts as a link integrity error. */
    @Field(offset = 52, bits = "23:20") int localPhyErrors();
    /** The threshold of periods with a buffer overrun that counts as excessive. */
    @Field(offset = 52, bits = "19:16") int overrunErrors();
    /** A hint at the most flow control credits that the port can offer. */
    @Field(offset = 52, bits = "15:0")  int maxCreditHint();
    /** The speed in use from the second set of extended speeds. */
    @Field(offset = 56, bits = "30:29") @Hex int linkSpeedExtActive2();
    /** The speeds of the second extended set that the port can run. */
    @Field(offset = 56, bits = "28:27") @Hex int linkSpeedExtSupported2();
    /** The speeds of the second extended set that are allowed. */
    @Field(offset = 56, bits = "26:24") @Hex int linkSpeedExtEnabled2();
    /** The link's measured round-trip time. */
    @Field(offset = 56, bits = "23:0")  int linkRoundTripLatency();
    /** More optional features that the port supports. */
    @Field(offset = 60, bits = "31:16") @Hex int capabilityMask2();
    /** The extended lane speed in use; 0 if none is. */
    @Field(offset = 60, bits = "15:12") @Hex int linkSpeedExtActive();
    /** The extended lane speeds that the port can run, a bit for each. */
    @Field(offset = 60, bits = "11:8")  @Hex int linkSpeedExtSupported();
    /** The extended lane speeds allowed, a bit for each. */
    @Field(offset = 60, bits = "4:0")   @Hex int linkSpeedExtEnabled();
}
// spotless:on

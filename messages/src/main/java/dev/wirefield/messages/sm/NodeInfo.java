package dev.wirefield.messages.sm;

import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;

/** What a node is and who made it. */
// spotless:off
@Message(size = 40)
public interface NodeInfo {
    /** This attribute's id in the subnet management classes. */
    int ATTRIBUTE_ID = 0x11;

    /** The highest datagram format supported. */
    @Field(offset = 0, bits = "31:24")  int baseVersion();
    /** The highest version of subnet management supported. */
    @Field(offset = 0, bits = "23:16")  int classVersion();
    /** The kind of node. */
    @Field(offset = 0, bits = "15:8")   NodeType nodeType();
    /** How many physical ports the node has. */
    @Field(offset = 0, bits = "7:0")    int numPorts();
    /** The GUID shared by the nodes of one system. */
    @Field(offset = 4)                  @Hex long systemImageGuid();
    /** The node's GUID. */
    @Field(offset = 12)                 @Hex long nodeGuid();
    /** The GUID of the port that answered. */
    @Field(offset = 20)                 @Hex long portGuid();
    /** How many entries the partition table holds. */
    @Field(offset = 28, bits = "31:16") int partitionCap();
    /** The maker's number for the device. */
    @Field(offset = 28, bits = "15:0")  @Hex int deviceId();
    /** The maker's revision of the device. */
    @Field(offset = 32)                 @Hex int revision();
    /** The port that the request arrived on. */
    @Field(offset = 36, bits = "31:24") int localPortNum();
    /** The maker's IEEE OUI. */
    @Field(offset = 36, bits = "23:0")  @Hex int vendorId();
}
// spotless:on

package dev.wirefield.messages.ethernet;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;

/** The four bytes that follow the EtherType {@link Ethernet#TYPE_VLAN} or {@link Ethernet#TYPE_SERVICE_VLAN}. */
// spotless:off
@Message(size = 4)
@Example(hex = "70640800",
         values = {"priority=3", "dropEligible=true", "vlanId=100", "etherType=0x0800"})
public interface VlanTag {
    /** The priority code point, which selects the flow control class. */
    @Field(offset = 0, bits = "31:29") int priority();
    /** The frame may be dropped first under congestion. */
    @Field(offset = 0, bits = "28")    boolean dropEligible();
    /** The VLAN; 0 if the tag carries only a priority. */
    @Field(offset = 0, bits = "27:16") int vlanId();
    /** What follows this tag. */
    @Field(offset = 0, bits = "15:0")  @Hex int etherType();
}
// spotless:on

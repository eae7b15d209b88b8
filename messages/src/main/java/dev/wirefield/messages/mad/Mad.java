package dev.wirefield.messages.mad;

import dev.wirefield.Field;
import dev.wirefield.Message;

/** Management datagram: the payload of a UD send to queue pair 0 or 1. */
// spotless:off
@Message(size = 256)
public interface Mad {
    /** The queue pair that receives subnet management. */
    int SUBNET_MANAGEMENT_QP = 0;
    /** The queue pair that receives every other class. */
    int GENERAL_SERVICES_QP = 1;
    /** The Q_Key of {@link #GENERAL_SERVICES_QP}. */
    int GENERAL_SERVICES_Q_KEY = 0x80010000;

    /** The class, method and attribute id. */
    @Field(offset = 0)                MadHeader header();
    /** The class's own headers, if it has any, and then the attribute. */
    @Field(offset = 24, length = 232) byte[] data();
}
// spotless:on

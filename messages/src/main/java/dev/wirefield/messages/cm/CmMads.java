package dev.wirefield.messages.cm;

import dev.wirefield.messages.mad.MadAccessor;
import dev.wirefield.messages.mad.MadHeader;
import dev.wirefield.messages.mad.Method;
import dev.wirefield.messages.mad.MgmtClass;
import java.nio.ByteBuffer;

/** Writes the datagram around a communication management message. */
public final class CmMads {
    private static final int CLASS_VERSION = 2;

    private CmMads() {}

    /**
     * Clears the datagram, writes its header, and returns a live view of the bytes where the message goes.
     *
     * <pre>{@code
     * CmReqAccessor request = CmReqAccessor.wrap(CmMads.start(mad, CmReq.ATTRIBUTE_ID, transactionId));
     * }</pre>
     *
     * @throws IllegalArgumentException if the attribute id has more than 16 bits; nothing is written
     */
    public static ByteBuffer start(MadAccessor mad, int attributeId, long transactionId) {
        MadAccessor fresh = MadAccessor.allocate();
        fresh.header()
                .setBaseVersion(MadHeader.BASE_VERSION)
                .setMgmtClass(MgmtClass.COMMUNICATION)
                .setClassVersion(CLASS_VERSION)
                .setMethod(Method.SEND)
                .setTransactionId(transactionId)
                .setAttributeIdExact(attributeId);
        return mad.copyFrom(fresh).dataView();
    }
}

package dev.wirefield.examples.connect;

import dev.wirefield.messages.cm.CmMads;
import dev.wirefield.messages.cm.CmReq;
import dev.wirefield.messages.cm.CmReqAccessor;
import dev.wirefield.messages.cm.ConnectionRequests;
import dev.wirefield.messages.cm.QpType;
import dev.wirefield.messages.link.Mtu;
import dev.wirefield.messages.link.Rate;
import dev.wirefield.messages.mad.MadAccessor;
import dev.wirefield.messages.network.Gids;

/** Builds a CM REQ that carries a {@link Hello}, then reads it back from its bytes as a receiver would. */
public final class Connect {
    private Connect() {}

    /** Prints the request decoded. */
    public static void main(String[] args) {
        System.out.print(describe(request()));
    }

    static byte[] request() {
        MadAccessor mad = MadAccessor.allocate();
        CmReqAccessor request = CmReqAccessor.wrap(CmMads.start(mad, CmReq.ATTRIBUTE_ID, 1))
                .setLocalCommId(0x11223344)
                .setServiceId(0x1000_0000_0000_5746L)
                .setLocalQpn(0x123)
                .setStartingPsn(1000)
                .setRemoteCmResponseTimeout(20)
                .setEndToEndFlowControl(true)
                .setRetryCount(7)
                .setPartitionKey(0xFFFF)
                .setPathPacketPayloadMtu(Mtu.MTU_4096)
                .setPrimaryLocalPortLid(7)
                .setPrimaryRemotePortLid(18)
                .setPrimaryLocalPortGid(Gids.parse("fe80::1"))
                .setPrimaryRemotePortGid(Gids.parse("fe80::2"))
                .setPrimaryPacketRate(Rate.GBPS_100);
        ConnectionRequests.setQpType(request, QpType.RC);

        // A view of a view: these setters write straight into the datagram.
        HelloAccessor.wrap(request.privateDataView())
                .clearAll()
                .setVersion(2)
                .setReadOnly(true)
                .setQueueDepth(128)
                .setMaxTransferExact(65536);
        return mad.toByteArray();
    }

    static String describe(byte[] received) {
        MadAccessor mad = MadAccessor.wrap(received);
        CmReqAccessor request = CmReqAccessor.wrap(mad.dataView());
        HelloAccessor hello = HelloAccessor.wrap(request.privateDataView()).checkConstants();
        return mad.header() + "\n\n" + request.toDump().stripTrailing() + "\n\n" + hello + "\n";
    }
}

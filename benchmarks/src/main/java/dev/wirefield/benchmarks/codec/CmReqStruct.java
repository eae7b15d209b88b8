package dev.wirefield.benchmarks.codec;

import javolution.io.Struct;

/** CmReq as Javolution declares it. */
final class CmReqStruct extends Struct {
    final Signed32 localCommId = new Signed32();
    final Unsigned32 reserved0 = new Unsigned32(8);
    final Unsigned32 vendorId = new Unsigned32(24);
    final Signed64 serviceId = new Signed64();
    final Signed64 localCaGuid = new Signed64();
    final Signed32 reserved1 = new Signed32();
    final Signed32 localQKey = new Signed32();
    final Unsigned32 localQpn = new Unsigned32(24);
    final Unsigned32 responderResources = new Unsigned32(8);
    final Unsigned32 localEecn = new Unsigned32(24);
    final Unsigned32 initiatorDepth = new Unsigned32(8);
    final Unsigned32 remoteEecn = new Unsigned32(24);
    final Unsigned32 remoteCmResponseTimeout = new Unsigned32(5);
    final Unsigned32 transportServiceType = new Unsigned32(2);
    final Unsigned32 endToEndFlowControl = new Unsigned32(1);
    final Unsigned32 startingPsn = new Unsigned32(24);
    final Unsigned32 localCmResponseTimeout = new Unsigned32(5);
    final Unsigned32 retryCount = new Unsigned32(3);
    final Unsigned32 partitionKey = new Unsigned32(16);
    final Unsigned32 pathPacketPayloadMtu = new Unsigned32(4);
    final Unsigned32 rdcExists = new Unsigned32(1);
    final Unsigned32 rnrRetryCount = new Unsigned32(3);
    final Unsigned32 maxCmRetries = new Unsigned32(4);
    final Unsigned32 srq = new Unsigned32(1);
    final Unsigned32 extendedTransportType = new Unsigned32(3);
    final Unsigned32 primaryLocalPortLid = new Unsigned32(16);
    final Unsigned32 primaryRemotePortLid = new Unsigned32(16);
    final GidStruct primaryLocalPortGid = inner(new GidStruct());
    final GidStruct primaryRemotePortGid = inner(new GidStruct());
    final Unsigned32 primaryFlowLabel = new Unsigned32(20);
    final Unsigned32 reserved2 = new Unsigned32(6);
    final Unsigned32 primaryPacketRate = new Unsigned32(6);
    final Unsigned32 primaryTrafficClass = new Unsigned32(8);
    final Unsigned32 primaryHopLimit = new Unsigned32(8);
    final Unsigned32 primarySl = new Unsigned32(4);
    final Unsigned32 primarySubnetLocal = new Unsigned32(1);
    final Unsigned32 reserved3 = new Unsigned32(3);
    final Unsigned32 primaryLocalAckTimeout = new Unsigned32(5);
    final Unsigned32 reserved4 = new Unsigned32(3);
    final Unsigned32 alternateLocalPortLid = new Unsigned32(16);
    final Unsigned32 alternateRemotePortLid = new Unsigned32(16);
    final GidStruct alternateLocalPortGid = inner(new GidStruct());
    final GidStruct alternateRemotePortGid = inner(new GidStruct());
    final Unsigned32 alternateFlowLabel = new Unsigned32(20);
    final Unsigned32 reserved5 = new Unsigned32(6);
    final Unsigned32 alternatePacketRate = new Unsigned32(6);
    final Unsigned32 alternateTrafficClass = new Unsigned32(8);
    final Unsigned32 alternateHopLimit = new Unsigned32(8);
    final Unsigned32 alternateSl = new Unsigned32(4);
    final Unsigned32 alternateSubnetLocal = new Unsigned32(1);
    final Unsigned32 reserved6 = new Unsigned32(3);
    final Unsigned32 alternateLocalAckTimeout = new Unsigned32(5);
    final Unsigned32 sapSupported = new Unsigned32(1);
    final Unsigned32 reserved7 = new Unsigned32(2);
    final Signed8[] privateData = array(new Signed8[92]);

    @Override
    public boolean isPacked() {
        return true;
    }
}

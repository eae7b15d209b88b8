package dev.wirefield.benchmarks.codec;

import java.nio.ByteBuffer;

/** Javolution's {@code Struct}, moved from message to message. */
public final class JavolutionCodec implements Codec {
    private final ByteBuffer buffer;
    private final BthStruct bth = new BthStruct();
    private final CmReqStruct cmReq = new CmReqStruct();

    public JavolutionCodec(ByteBuffer buffer) {
        this.buffer = buffer;
        bth.setByteBuffer(buffer, 0);
        cmReq.setByteBuffer(buffer, 0);
    }

    @Override
    public void read(int offset, BthValues out) {
        bth.setByteBufferPosition(offset);
        out.opcodeCode = (int) bth.opcode.get();
        out.solicitedEvent = bth.solicitedEvent.get() != 0;
        out.migReq = bth.migReq.get() != 0;
        out.padCount = (int) bth.padCount.get();
        out.transportVersion = (int) bth.transportVersion.get();
        out.partitionKey = (int) bth.partitionKey.get();
        out.fecn = bth.fecn.get() != 0;
        out.becn = bth.becn.get() != 0;
        out.destQp = (int) bth.destQp.get();
        out.ackReq = bth.ackReq.get() != 0;
        out.psn = (int) bth.psn.get();
    }

    @Override
    public void readTwo(int offset, BthValues out) {
        bth.setByteBufferPosition(offset);
        out.destQp = (int) bth.destQp.get();
        out.psn = (int) bth.psn.get();
    }

    @Override
    public void write(int offset, BthValues in) {
        bth.setByteBufferPosition(offset);
        bth.opcode.set(in.opcodeCode);
        bth.solicitedEvent.set(in.solicitedEvent ? 1 : 0);
        bth.migReq.set(in.migReq ? 1 : 0);
        bth.padCount.set(in.padCount);
        bth.transportVersion.set(in.transportVersion);
        bth.partitionKey.set(in.partitionKey);
        bth.fecn.set(in.fecn ? 1 : 0);
        bth.becn.set(in.becn ? 1 : 0);
        bth.destQp.set(in.destQp);
        bth.ackReq.set(in.ackReq ? 1 : 0);
        bth.psn.set(in.psn);
    }

    @Override
    public void read(int offset, CmReqValues out) {
        cmReq.setByteBufferPosition(offset);
        out.localCommId = cmReq.localCommId.get();
        out.vendorId = (int) cmReq.vendorId.get();
        out.serviceId = cmReq.serviceId.get();
        out.localCaGuid = cmReq.localCaGuid.get();
        out.localQKey = cmReq.localQKey.get();
        out.localQpn = (int) cmReq.localQpn.get();
        out.responderResources = (int) cmReq.responderResources.get();
        out.localEecn = (int) cmReq.localEecn.get();
        out.initiatorDepth = (int) cmReq.initiatorDepth.get();
        out.remoteEecn = (int) cmReq.remoteEecn.get();
        out.remoteCmResponseTimeout = (int) cmReq.remoteCmResponseTimeout.get();
        out.transportServiceTypeCode = (int) cmReq.transportServiceType.get();
        out.endToEndFlowControl = cmReq.endToEndFlowControl.get() != 0;
        out.startingPsn = (int) cmReq.startingPsn.get();
        out.localCmResponseTimeout = (int) cmReq.localCmResponseTimeout.get();
        out.retryCount = (int) cmReq.retryCount.get();
        out.partitionKey = (int) cmReq.partitionKey.get();
        out.pathPacketPayloadMtuCode = (int) cmReq.pathPacketPayloadMtu.get();
        out.rdcExists = cmReq.rdcExists.get() != 0;
        out.rnrRetryCount = (int) cmReq.rnrRetryCount.get();
        out.maxCmRetries = (int) cmReq.maxCmRetries.get();
        out.srq = cmReq.srq.get() != 0;
        out.extendedTransportType = (int) cmReq.extendedTransportType.get();
        out.primaryLocalPortLid = (int) cmReq.primaryLocalPortLid.get();
        out.primaryRemotePortLid = (int) cmReq.primaryRemotePortLid.get();
        out.primaryLocalPortGid.subnetPrefix = cmReq.primaryLocalPortGid.subnetPrefix.get();
        out.primaryLocalPortGid.interfaceId = cmReq.primaryLocalPortGid.interfaceId.get();
        out.primaryRemotePortGid.subnetPrefix = cmReq.primaryRemotePortGid.subnetPrefix.get();
        out.primaryRemotePortGid.interfaceId = cmReq.primaryRemotePortGid.interfaceId.get();
        out.primaryFlowLabel = (int) cmReq.primaryFlowLabel.get();
        out.primaryPacketRateCode = (int) cmReq.primaryPacketRate.get();
        out.primaryTrafficClass = (int) cmReq.primaryTrafficClass.get();
        out.primaryHopLimit = (int) cmReq.primaryHopLimit.get();
        out.primarySl = (int) cmReq.primarySl.get();
        out.primarySubnetLocal = cmReq.primarySubnetLocal.get() != 0;
        out.primaryLocalAckTimeout = (int) cmReq.primaryLocalAckTimeout.get();
        out.alternateLocalPortLid = (int) cmReq.alternateLocalPortLid.get();
        out.alternateRemotePortLid = (int) cmReq.alternateRemotePortLid.get();
        out.alternateLocalPortGid.subnetPrefix = cmReq.alternateLocalPortGid.subnetPrefix.get();
        out.alternateLocalPortGid.interfaceId = cmReq.alternateLocalPortGid.interfaceId.get();
        out.alternateRemotePortGid.subnetPrefix = cmReq.alternateRemotePortGid.subnetPrefix.get();
        out.alternateRemotePortGid.interfaceId = cmReq.alternateRemotePortGid.interfaceId.get();
        out.alternateFlowLabel = (int) cmReq.alternateFlowLabel.get();
        out.alternatePacketRateCode = (int) cmReq.alternatePacketRate.get();
        out.alternateTrafficClass = (int) cmReq.alternateTrafficClass.get();
        out.alternateHopLimit = (int) cmReq.alternateHopLimit.get();
        out.alternateSl = (int) cmReq.alternateSl.get();
        out.alternateSubnetLocal = cmReq.alternateSubnetLocal.get() != 0;
        out.alternateLocalAckTimeout = (int) cmReq.alternateLocalAckTimeout.get();
        out.sapSupported = cmReq.sapSupported.get() != 0;
        buffer.get(offset + cmReq.privateData[0].offset(), out.privateData);
    }

    @Override
    public void readTwo(int offset, CmReqValues out) {
        cmReq.setByteBufferPosition(offset);
        out.localQpn = (int) cmReq.localQpn.get();
        out.startingPsn = (int) cmReq.startingPsn.get();
    }

    @Override
    public void write(int offset, CmReqValues in) {
        cmReq.setByteBufferPosition(offset);
        cmReq.localCommId.set(in.localCommId);
        cmReq.vendorId.set(in.vendorId);
        cmReq.serviceId.set(in.serviceId);
        cmReq.localCaGuid.set(in.localCaGuid);
        cmReq.localQKey.set(in.localQKey);
        cmReq.localQpn.set(in.localQpn);
        cmReq.responderResources.set(in.responderResources);
        cmReq.localEecn.set(in.localEecn);
        cmReq.initiatorDepth.set(in.initiatorDepth);
        cmReq.remoteEecn.set(in.remoteEecn);
        cmReq.remoteCmResponseTimeout.set(in.remoteCmResponseTimeout);
        cmReq.transportServiceType.set(in.transportServiceTypeCode);
        cmReq.endToEndFlowControl.set(in.endToEndFlowControl ? 1 : 0);
        cmReq.startingPsn.set(in.startingPsn);
        cmReq.localCmResponseTimeout.set(in.localCmResponseTimeout);
        cmReq.retryCount.set(in.retryCount);
        cmReq.partitionKey.set(in.partitionKey);
        cmReq.pathPacketPayloadMtu.set(in.pathPacketPayloadMtuCode);
        cmReq.rdcExists.set(in.rdcExists ? 1 : 0);
        cmReq.rnrRetryCount.set(in.rnrRetryCount);
        cmReq.maxCmRetries.set(in.maxCmRetries);
        cmReq.srq.set(in.srq ? 1 : 0);
        cmReq.extendedTransportType.set(in.extendedTransportType);
        cmReq.primaryLocalPortLid.set(in.primaryLocalPortLid);
        cmReq.primaryRemotePortLid.set(in.primaryRemotePortLid);
        cmReq.primaryLocalPortGid.subnetPrefix.set(in.primaryLocalPortGid.subnetPrefix);
        cmReq.primaryLocalPortGid.interfaceId.set(in.primaryLocalPortGid.interfaceId);
        cmReq.primaryRemotePortGid.subnetPrefix.set(in.primaryRemotePortGid.subnetPrefix);
        cmReq.primaryRemotePortGid.interfaceId.set(in.primaryRemotePortGid.interfaceId);
        cmReq.primaryFlowLabel.set(in.primaryFlowLabel);
        cmReq.primaryPacketRate.set(in.primaryPacketRateCode);
        cmReq.primaryTrafficClass.set(in.primaryTrafficClass);
        cmReq.primaryHopLimit.set(in.primaryHopLimit);
        cmReq.primarySl.set(in.primarySl);
        cmReq.primarySubnetLocal.set(in.primarySubnetLocal ? 1 : 0);
        cmReq.primaryLocalAckTimeout.set(in.primaryLocalAckTimeout);
        cmReq.alternateLocalPortLid.set(in.alternateLocalPortLid);
        cmReq.alternateRemotePortLid.set(in.alternateRemotePortLid);
        cmReq.alternateLocalPortGid.subnetPrefix.set(in.alternateLocalPortGid.subnetPrefix);
        cmReq.alternateLocalPortGid.interfaceId.set(in.alternateLocalPortGid.interfaceId);
        cmReq.alternateRemotePortGid.subnetPrefix.set(in.alternateRemotePortGid.subnetPrefix);
        cmReq.alternateRemotePortGid.interfaceId.set(in.alternateRemotePortGid.interfaceId);
        cmReq.alternateFlowLabel.set(in.alternateFlowLabel);
        cmReq.alternatePacketRate.set(in.alternatePacketRateCode);
        cmReq.alternateTrafficClass.set(in.alternateTrafficClass);
        cmReq.alternateHopLimit.set(in.alternateHopLimit);
        cmReq.alternateSl.set(in.alternateSl);
        cmReq.alternateSubnetLocal.set(in.alternateSubnetLocal ? 1 : 0);
        cmReq.alternateLocalAckTimeout.set(in.alternateLocalAckTimeout);
        cmReq.sapSupported.set(in.sapSupported ? 1 : 0);
        buffer.put(offset + cmReq.privateData[0].offset(), in.privateData);
    }
}

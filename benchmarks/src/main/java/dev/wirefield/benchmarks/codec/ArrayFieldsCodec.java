package dev.wirefield.benchmarks.codec;

import static org.openjdk.jmh.annotations.CompilerControl.Mode.DONT_INLINE;

import dev.wirefield.messages.cm.CmReqFields;
import dev.wirefield.messages.network.GidFields;
import dev.wirefield.messages.transport.BthFields;
import org.openjdk.jmh.annotations.CompilerControl;

/** Wirefield's static methods over an array. */
public final class ArrayFieldsCodec implements Codec {
    private final byte[] bytes;

    public ArrayFieldsCodec(byte[] bytes) {
        this.bytes = bytes;
    }

    @Override
    public void read(int offset, BthValues out) {
        out.opcodeCode = BthFields.opcodeRaw(bytes, offset);
        out.solicitedEvent = BthFields.solicitedEvent(bytes, offset);
        out.migReq = BthFields.migReq(bytes, offset);
        out.padCount = BthFields.padCount(bytes, offset);
        out.transportVersion = BthFields.transportVersion(bytes, offset);
        out.partitionKey = BthFields.partitionKey(bytes, offset);
        out.fecn = BthFields.fecn(bytes, offset);
        out.becn = BthFields.becn(bytes, offset);
        out.destQp = BthFields.destQp(bytes, offset);
        out.ackReq = BthFields.ackReq(bytes, offset);
        out.psn = BthFields.psn(bytes, offset);
    }

    @Override
    public void readTwo(int offset, BthValues out) {
        out.destQp = BthFields.destQp(bytes, offset);
        out.psn = BthFields.psn(bytes, offset);
    }

    @Override
    public void write(int offset, BthValues in) {
        BthFields.setOpcodeRaw(bytes, offset, in.opcodeCode);
        BthFields.setSolicitedEvent(bytes, offset, in.solicitedEvent);
        BthFields.setMigReq(bytes, offset, in.migReq);
        BthFields.setPadCount(bytes, offset, in.padCount);
        BthFields.setTransportVersion(bytes, offset, in.transportVersion);
        BthFields.setPartitionKey(bytes, offset, in.partitionKey);
        BthFields.setFecn(bytes, offset, in.fecn);
        BthFields.setBecn(bytes, offset, in.becn);
        BthFields.setDestQp(bytes, offset, in.destQp);
        BthFields.setAckReq(bytes, offset, in.ackReq);
        BthFields.setPsn(bytes, offset, in.psn);
    }

    @Override
    public void readTwo(int offset, CmReqValues out) {
        out.localQpn = CmReqFields.localQpn(bytes, offset);
        out.startingPsn = CmReqFields.startingPsn(bytes, offset);
    }

    @Override
    public void read(int offset, CmReqValues out) {
        readIdentities(offset, out);
        readTiming(offset, out);
        readPrimaryPath(offset, out);
        readAlternatePath(offset, out);
    }

    @CompilerControl(DONT_INLINE)
    private void readIdentities(int offset, CmReqValues out) {
        out.localCommId = CmReqFields.localCommId(bytes, offset);
        out.vendorId = CmReqFields.vendorId(bytes, offset);
        out.serviceId = CmReqFields.serviceId(bytes, offset);
        out.localCaGuid = CmReqFields.localCaGuid(bytes, offset);
        out.localQKey = CmReqFields.localQKey(bytes, offset);
        out.localQpn = CmReqFields.localQpn(bytes, offset);
        out.responderResources = CmReqFields.responderResources(bytes, offset);
        out.localEecn = CmReqFields.localEecn(bytes, offset);
        out.initiatorDepth = CmReqFields.initiatorDepth(bytes, offset);
    }

    @CompilerControl(DONT_INLINE)
    private void readTiming(int offset, CmReqValues out) {
        out.remoteEecn = CmReqFields.remoteEecn(bytes, offset);
        out.remoteCmResponseTimeout = CmReqFields.remoteCmResponseTimeout(bytes, offset);
        out.transportServiceTypeCode = CmReqFields.transportServiceTypeRaw(bytes, offset);
        out.endToEndFlowControl = CmReqFields.endToEndFlowControl(bytes, offset);
        out.startingPsn = CmReqFields.startingPsn(bytes, offset);
        out.localCmResponseTimeout = CmReqFields.localCmResponseTimeout(bytes, offset);
        out.retryCount = CmReqFields.retryCount(bytes, offset);
        out.partitionKey = CmReqFields.partitionKey(bytes, offset);
        out.pathPacketPayloadMtuCode = CmReqFields.pathPacketPayloadMtuRaw(bytes, offset);
        out.rdcExists = CmReqFields.rdcExists(bytes, offset);
        out.rnrRetryCount = CmReqFields.rnrRetryCount(bytes, offset);
        out.maxCmRetries = CmReqFields.maxCmRetries(bytes, offset);
        out.srq = CmReqFields.srq(bytes, offset);
        out.extendedTransportType = CmReqFields.extendedTransportType(bytes, offset);
    }

    @CompilerControl(DONT_INLINE)
    private void readPrimaryPath(int offset, CmReqValues out) {
        out.primaryLocalPortLid = CmReqFields.primaryLocalPortLid(bytes, offset);
        out.primaryRemotePortLid = CmReqFields.primaryRemotePortLid(bytes, offset);
        out.primaryLocalPortGid.subnetPrefix = GidFields.subnetPrefix(bytes, offset + 56);
        out.primaryLocalPortGid.interfaceId = GidFields.interfaceId(bytes, offset + 56);
        out.primaryRemotePortGid.subnetPrefix = GidFields.subnetPrefix(bytes, offset + 72);
        out.primaryRemotePortGid.interfaceId = GidFields.interfaceId(bytes, offset + 72);
        out.primaryFlowLabel = CmReqFields.primaryFlowLabel(bytes, offset);
        out.primaryPacketRateCode = CmReqFields.primaryPacketRateRaw(bytes, offset);
        out.primaryTrafficClass = CmReqFields.primaryTrafficClass(bytes, offset);
        out.primaryHopLimit = CmReqFields.primaryHopLimit(bytes, offset);
        out.primarySl = CmReqFields.primarySl(bytes, offset);
        out.primarySubnetLocal = CmReqFields.primarySubnetLocal(bytes, offset);
        out.primaryLocalAckTimeout = CmReqFields.primaryLocalAckTimeout(bytes, offset);
    }

    @CompilerControl(DONT_INLINE)
    private void readAlternatePath(int offset, CmReqValues out) {
        out.alternateLocalPortLid = CmReqFields.alternateLocalPortLid(bytes, offset);
        out.alternateRemotePortLid = CmReqFields.alternateRemotePortLid(bytes, offset);
        out.alternateLocalPortGid.subnetPrefix = GidFields.subnetPrefix(bytes, offset + 100);
        out.alternateLocalPortGid.interfaceId = GidFields.interfaceId(bytes, offset + 100);
        out.alternateRemotePortGid.subnetPrefix = GidFields.subnetPrefix(bytes, offset + 116);
        out.alternateRemotePortGid.interfaceId = GidFields.interfaceId(bytes, offset + 116);
        out.alternateFlowLabel = CmReqFields.alternateFlowLabel(bytes, offset);
        out.alternatePacketRateCode = CmReqFields.alternatePacketRateRaw(bytes, offset);
        out.alternateTrafficClass = CmReqFields.alternateTrafficClass(bytes, offset);
        out.alternateHopLimit = CmReqFields.alternateHopLimit(bytes, offset);
        out.alternateSl = CmReqFields.alternateSl(bytes, offset);
        out.alternateSubnetLocal = CmReqFields.alternateSubnetLocal(bytes, offset);
        out.alternateLocalAckTimeout = CmReqFields.alternateLocalAckTimeout(bytes, offset);
        out.sapSupported = CmReqFields.sapSupported(bytes, offset);
        System.arraycopy(bytes, offset + 140, out.privateData, 0, out.privateData.length);
    }

    @Override
    public void write(int offset, CmReqValues in) {
        writeIdentities(offset, in);
        writeTiming(offset, in);
        writePrimaryPath(offset, in);
        writeAlternatePath(offset, in);
    }

    @CompilerControl(DONT_INLINE)
    private void writeIdentities(int offset, CmReqValues in) {
        CmReqFields.setLocalCommId(bytes, offset, in.localCommId);
        CmReqFields.setVendorId(bytes, offset, in.vendorId);
        CmReqFields.setServiceId(bytes, offset, in.serviceId);
        CmReqFields.setLocalCaGuid(bytes, offset, in.localCaGuid);
        CmReqFields.setLocalQKey(bytes, offset, in.localQKey);
        CmReqFields.setLocalQpn(bytes, offset, in.localQpn);
        CmReqFields.setResponderResources(bytes, offset, in.responderResources);
        CmReqFields.setLocalEecn(bytes, offset, in.localEecn);
        CmReqFields.setInitiatorDepth(bytes, offset, in.initiatorDepth);
    }

    @CompilerControl(DONT_INLINE)
    private void writeTiming(int offset, CmReqValues in) {
        CmReqFields.setRemoteEecn(bytes, offset, in.remoteEecn);
        CmReqFields.setRemoteCmResponseTimeout(bytes, offset, in.remoteCmResponseTimeout);
        CmReqFields.setTransportServiceTypeRaw(bytes, offset, in.transportServiceTypeCode);
        CmReqFields.setEndToEndFlowControl(bytes, offset, in.endToEndFlowControl);
        CmReqFields.setStartingPsn(bytes, offset, in.startingPsn);
        CmReqFields.setLocalCmResponseTimeout(bytes, offset, in.localCmResponseTimeout);
        CmReqFields.setRetryCount(bytes, offset, in.retryCount);
        CmReqFields.setPartitionKey(bytes, offset, in.partitionKey);
        CmReqFields.setPathPacketPayloadMtuRaw(bytes, offset, in.pathPacketPayloadMtuCode);
        CmReqFields.setRdcExists(bytes, offset, in.rdcExists);
        CmReqFields.setRnrRetryCount(bytes, offset, in.rnrRetryCount);
        CmReqFields.setMaxCmRetries(bytes, offset, in.maxCmRetries);
        CmReqFields.setSrq(bytes, offset, in.srq);
        CmReqFields.setExtendedTransportType(bytes, offset, in.extendedTransportType);
    }

    @CompilerControl(DONT_INLINE)
    private void writePrimaryPath(int offset, CmReqValues in) {
        CmReqFields.setPrimaryLocalPortLid(bytes, offset, in.primaryLocalPortLid);
        CmReqFields.setPrimaryRemotePortLid(bytes, offset, in.primaryRemotePortLid);
        GidFields.setSubnetPrefix(bytes, offset + 56, in.primaryLocalPortGid.subnetPrefix);
        GidFields.setInterfaceId(bytes, offset + 56, in.primaryLocalPortGid.interfaceId);
        GidFields.setSubnetPrefix(bytes, offset + 72, in.primaryRemotePortGid.subnetPrefix);
        GidFields.setInterfaceId(bytes, offset + 72, in.primaryRemotePortGid.interfaceId);
        CmReqFields.setPrimaryFlowLabel(bytes, offset, in.primaryFlowLabel);
        CmReqFields.setPrimaryPacketRateRaw(bytes, offset, in.primaryPacketRateCode);
        CmReqFields.setPrimaryTrafficClass(bytes, offset, in.primaryTrafficClass);
        CmReqFields.setPrimaryHopLimit(bytes, offset, in.primaryHopLimit);
        CmReqFields.setPrimarySl(bytes, offset, in.primarySl);
        CmReqFields.setPrimarySubnetLocal(bytes, offset, in.primarySubnetLocal);
        CmReqFields.setPrimaryLocalAckTimeout(bytes, offset, in.primaryLocalAckTimeout);
    }

    @CompilerControl(DONT_INLINE)
    private void writeAlternatePath(int offset, CmReqValues in) {
        CmReqFields.setAlternateLocalPortLid(bytes, offset, in.alternateLocalPortLid);
        CmReqFields.setAlternateRemotePortLid(bytes, offset, in.alternateRemotePortLid);
        GidFields.setSubnetPrefix(bytes, offset + 100, in.alternateLocalPortGid.subnetPrefix);
        GidFields.setInterfaceId(bytes, offset + 100, in.alternateLocalPortGid.interfaceId);
        GidFields.setSubnetPrefix(bytes, offset + 116, in.alternateRemotePortGid.subnetPrefix);
        GidFields.setInterfaceId(bytes, offset + 116, in.alternateRemotePortGid.interfaceId);
        CmReqFields.setAlternateFlowLabel(bytes, offset, in.alternateFlowLabel);
        CmReqFields.setAlternatePacketRateRaw(bytes, offset, in.alternatePacketRateCode);
        CmReqFields.setAlternateTrafficClass(bytes, offset, in.alternateTrafficClass);
        CmReqFields.setAlternateHopLimit(bytes, offset, in.alternateHopLimit);
        CmReqFields.setAlternateSl(bytes, offset, in.alternateSl);
        CmReqFields.setAlternateSubnetLocal(bytes, offset, in.alternateSubnetLocal);
        CmReqFields.setAlternateLocalAckTimeout(bytes, offset, in.alternateLocalAckTimeout);
        CmReqFields.setSapSupported(bytes, offset, in.sapSupported);
        System.arraycopy(in.privateData, 0, bytes, offset + 140, in.privateData.length);
    }
}

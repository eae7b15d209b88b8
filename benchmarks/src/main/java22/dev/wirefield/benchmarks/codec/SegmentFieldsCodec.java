package dev.wirefield.benchmarks.codec;

import static org.openjdk.jmh.annotations.CompilerControl.Mode.DONT_INLINE;

import dev.wirefield.messages.cm.CmReqFields;
import dev.wirefield.messages.network.GidFields;
import dev.wirefield.messages.transport.BthFields;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.openjdk.jmh.annotations.CompilerControl;

/** Wirefield's static methods over a segment. */
public final class SegmentFieldsCodec implements Codec {
    private final MemorySegment segment;

    public SegmentFieldsCodec(MemorySegment segment) {
        this.segment = segment;
    }

    @Override
    public void read(int offset, BthValues out) {
        out.opcodeCode = BthFields.opcodeRaw(segment, offset);
        out.solicitedEvent = BthFields.solicitedEvent(segment, offset);
        out.migReq = BthFields.migReq(segment, offset);
        out.padCount = BthFields.padCount(segment, offset);
        out.transportVersion = BthFields.transportVersion(segment, offset);
        out.partitionKey = BthFields.partitionKey(segment, offset);
        out.fecn = BthFields.fecn(segment, offset);
        out.becn = BthFields.becn(segment, offset);
        out.destQp = BthFields.destQp(segment, offset);
        out.ackReq = BthFields.ackReq(segment, offset);
        out.psn = BthFields.psn(segment, offset);
    }

    @Override
    public void readTwo(int offset, BthValues out) {
        out.destQp = BthFields.destQp(segment, offset);
        out.psn = BthFields.psn(segment, offset);
    }

    @Override
    public void write(int offset, BthValues in) {
        BthFields.setOpcodeRaw(segment, offset, in.opcodeCode);
        BthFields.setSolicitedEvent(segment, offset, in.solicitedEvent);
        BthFields.setMigReq(segment, offset, in.migReq);
        BthFields.setPadCount(segment, offset, in.padCount);
        BthFields.setTransportVersion(segment, offset, in.transportVersion);
        BthFields.setPartitionKey(segment, offset, in.partitionKey);
        BthFields.setFecn(segment, offset, in.fecn);
        BthFields.setBecn(segment, offset, in.becn);
        BthFields.setDestQp(segment, offset, in.destQp);
        BthFields.setAckReq(segment, offset, in.ackReq);
        BthFields.setPsn(segment, offset, in.psn);
    }

    @Override
    public void readTwo(int offset, CmReqValues out) {
        out.localQpn = CmReqFields.localQpn(segment, offset);
        out.startingPsn = CmReqFields.startingPsn(segment, offset);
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
        out.localCommId = CmReqFields.localCommId(segment, offset);
        out.vendorId = CmReqFields.vendorId(segment, offset);
        out.serviceId = CmReqFields.serviceId(segment, offset);
        out.localCaGuid = CmReqFields.localCaGuid(segment, offset);
        out.localQKey = CmReqFields.localQKey(segment, offset);
        out.localQpn = CmReqFields.localQpn(segment, offset);
        out.responderResources = CmReqFields.responderResources(segment, offset);
        out.localEecn = CmReqFields.localEecn(segment, offset);
        out.initiatorDepth = CmReqFields.initiatorDepth(segment, offset);
    }

    @CompilerControl(DONT_INLINE)
    private void readTiming(int offset, CmReqValues out) {
        out.remoteEecn = CmReqFields.remoteEecn(segment, offset);
        out.remoteCmResponseTimeout = CmReqFields.remoteCmResponseTimeout(segment, offset);
        out.transportServiceTypeCode = CmReqFields.transportServiceTypeRaw(segment, offset);
        out.endToEndFlowControl = CmReqFields.endToEndFlowControl(segment, offset);
        out.startingPsn = CmReqFields.startingPsn(segment, offset);
        out.localCmResponseTimeout = CmReqFields.localCmResponseTimeout(segment, offset);
        out.retryCount = CmReqFields.retryCount(segment, offset);
        out.partitionKey = CmReqFields.partitionKey(segment, offset);
        out.pathPacketPayloadMtuCode = CmReqFields.pathPacketPayloadMtuRaw(segment, offset);
        out.rdcExists = CmReqFields.rdcExists(segment, offset);
        out.rnrRetryCount = CmReqFields.rnrRetryCount(segment, offset);
        out.maxCmRetries = CmReqFields.maxCmRetries(segment, offset);
        out.srq = CmReqFields.srq(segment, offset);
        out.extendedTransportType = CmReqFields.extendedTransportType(segment, offset);
    }

    @CompilerControl(DONT_INLINE)
    private void readPrimaryPath(int offset, CmReqValues out) {
        out.primaryLocalPortLid = CmReqFields.primaryLocalPortLid(segment, offset);
        out.primaryRemotePortLid = CmReqFields.primaryRemotePortLid(segment, offset);
        out.primaryLocalPortGid.subnetPrefix = GidFields.subnetPrefix(segment, offset + 56);
        out.primaryLocalPortGid.interfaceId = GidFields.interfaceId(segment, offset + 56);
        out.primaryRemotePortGid.subnetPrefix = GidFields.subnetPrefix(segment, offset + 72);
        out.primaryRemotePortGid.interfaceId = GidFields.interfaceId(segment, offset + 72);
        out.primaryFlowLabel = CmReqFields.primaryFlowLabel(segment, offset);
        out.primaryPacketRateCode = CmReqFields.primaryPacketRateRaw(segment, offset);
        out.primaryTrafficClass = CmReqFields.primaryTrafficClass(segment, offset);
        out.primaryHopLimit = CmReqFields.primaryHopLimit(segment, offset);
        out.primarySl = CmReqFields.primarySl(segment, offset);
        out.primarySubnetLocal = CmReqFields.primarySubnetLocal(segment, offset);
        out.primaryLocalAckTimeout = CmReqFields.primaryLocalAckTimeout(segment, offset);
    }

    @CompilerControl(DONT_INLINE)
    private void readAlternatePath(int offset, CmReqValues out) {
        out.alternateLocalPortLid = CmReqFields.alternateLocalPortLid(segment, offset);
        out.alternateRemotePortLid = CmReqFields.alternateRemotePortLid(segment, offset);
        out.alternateLocalPortGid.subnetPrefix = GidFields.subnetPrefix(segment, offset + 100);
        out.alternateLocalPortGid.interfaceId = GidFields.interfaceId(segment, offset + 100);
        out.alternateRemotePortGid.subnetPrefix = GidFields.subnetPrefix(segment, offset + 116);
        out.alternateRemotePortGid.interfaceId = GidFields.interfaceId(segment, offset + 116);
        out.alternateFlowLabel = CmReqFields.alternateFlowLabel(segment, offset);
        out.alternatePacketRateCode = CmReqFields.alternatePacketRateRaw(segment, offset);
        out.alternateTrafficClass = CmReqFields.alternateTrafficClass(segment, offset);
        out.alternateHopLimit = CmReqFields.alternateHopLimit(segment, offset);
        out.alternateSl = CmReqFields.alternateSl(segment, offset);
        out.alternateSubnetLocal = CmReqFields.alternateSubnetLocal(segment, offset);
        out.alternateLocalAckTimeout = CmReqFields.alternateLocalAckTimeout(segment, offset);
        out.sapSupported = CmReqFields.sapSupported(segment, offset);
        MemorySegment.copy(segment, ValueLayout.JAVA_BYTE, offset + 140, out.privateData, 0, out.privateData.length);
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
        CmReqFields.setLocalCommId(segment, offset, in.localCommId);
        CmReqFields.setVendorId(segment, offset, in.vendorId);
        CmReqFields.setServiceId(segment, offset, in.serviceId);
        CmReqFields.setLocalCaGuid(segment, offset, in.localCaGuid);
        CmReqFields.setLocalQKey(segment, offset, in.localQKey);
        CmReqFields.setLocalQpn(segment, offset, in.localQpn);
        CmReqFields.setResponderResources(segment, offset, in.responderResources);
        CmReqFields.setLocalEecn(segment, offset, in.localEecn);
        CmReqFields.setInitiatorDepth(segment, offset, in.initiatorDepth);
    }

    @CompilerControl(DONT_INLINE)
    private void writeTiming(int offset, CmReqValues in) {
        CmReqFields.setRemoteEecn(segment, offset, in.remoteEecn);
        CmReqFields.setRemoteCmResponseTimeout(segment, offset, in.remoteCmResponseTimeout);
        CmReqFields.setTransportServiceTypeRaw(segment, offset, in.transportServiceTypeCode);
        CmReqFields.setEndToEndFlowControl(segment, offset, in.endToEndFlowControl);
        CmReqFields.setStartingPsn(segment, offset, in.startingPsn);
        CmReqFields.setLocalCmResponseTimeout(segment, offset, in.localCmResponseTimeout);
        CmReqFields.setRetryCount(segment, offset, in.retryCount);
        CmReqFields.setPartitionKey(segment, offset, in.partitionKey);
        CmReqFields.setPathPacketPayloadMtuRaw(segment, offset, in.pathPacketPayloadMtuCode);
        CmReqFields.setRdcExists(segment, offset, in.rdcExists);
        CmReqFields.setRnrRetryCount(segment, offset, in.rnrRetryCount);
        CmReqFields.setMaxCmRetries(segment, offset, in.maxCmRetries);
        CmReqFields.setSrq(segment, offset, in.srq);
        CmReqFields.setExtendedTransportType(segment, offset, in.extendedTransportType);
    }

    @CompilerControl(DONT_INLINE)
    private void writePrimaryPath(int offset, CmReqValues in) {
        CmReqFields.setPrimaryLocalPortLid(segment, offset, in.primaryLocalPortLid);
        CmReqFields.setPrimaryRemotePortLid(segment, offset, in.primaryRemotePortLid);
        GidFields.setSubnetPrefix(segment, offset + 56, in.primaryLocalPortGid.subnetPrefix);
        GidFields.setInterfaceId(segment, offset + 56, in.primaryLocalPortGid.interfaceId);
        GidFields.setSubnetPrefix(segment, offset + 72, in.primaryRemotePortGid.subnetPrefix);
        GidFields.setInterfaceId(segment, offset + 72, in.primaryRemotePortGid.interfaceId);
        CmReqFields.setPrimaryFlowLabel(segment, offset, in.primaryFlowLabel);
        CmReqFields.setPrimaryPacketRateRaw(segment, offset, in.primaryPacketRateCode);
        CmReqFields.setPrimaryTrafficClass(segment, offset, in.primaryTrafficClass);
        CmReqFields.setPrimaryHopLimit(segment, offset, in.primaryHopLimit);
        CmReqFields.setPrimarySl(segment, offset, in.primarySl);
        CmReqFields.setPrimarySubnetLocal(segment, offset, in.primarySubnetLocal);
        CmReqFields.setPrimaryLocalAckTimeout(segment, offset, in.primaryLocalAckTimeout);
    }

    @CompilerControl(DONT_INLINE)
    private void writeAlternatePath(int offset, CmReqValues in) {
        CmReqFields.setAlternateLocalPortLid(segment, offset, in.alternateLocalPortLid);
        CmReqFields.setAlternateRemotePortLid(segment, offset, in.alternateRemotePortLid);
        GidFields.setSubnetPrefix(segment, offset + 100, in.alternateLocalPortGid.subnetPrefix);
        GidFields.setInterfaceId(segment, offset + 100, in.alternateLocalPortGid.interfaceId);
        GidFields.setSubnetPrefix(segment, offset + 116, in.alternateRemotePortGid.subnetPrefix);
        GidFields.setInterfaceId(segment, offset + 116, in.alternateRemotePortGid.interfaceId);
        CmReqFields.setAlternateFlowLabel(segment, offset, in.alternateFlowLabel);
        CmReqFields.setAlternatePacketRateRaw(segment, offset, in.alternatePacketRateCode);
        CmReqFields.setAlternateTrafficClass(segment, offset, in.alternateTrafficClass);
        CmReqFields.setAlternateHopLimit(segment, offset, in.alternateHopLimit);
        CmReqFields.setAlternateSl(segment, offset, in.alternateSl);
        CmReqFields.setAlternateSubnetLocal(segment, offset, in.alternateSubnetLocal);
        CmReqFields.setAlternateLocalAckTimeout(segment, offset, in.alternateLocalAckTimeout);
        CmReqFields.setSapSupported(segment, offset, in.sapSupported);
        MemorySegment.copy(in.privateData, 0, segment, ValueLayout.JAVA_BYTE, offset + 140, in.privateData.length);
    }
}

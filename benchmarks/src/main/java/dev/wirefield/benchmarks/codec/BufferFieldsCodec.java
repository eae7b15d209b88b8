package dev.wirefield.benchmarks.codec;

import static org.openjdk.jmh.annotations.CompilerControl.Mode.DONT_INLINE;

import dev.wirefield.messages.cm.CmReqFields;
import dev.wirefield.messages.network.GidFields;
import dev.wirefield.messages.transport.BthFields;
import java.nio.ByteBuffer;
import org.openjdk.jmh.annotations.CompilerControl;

/** Wirefield's static methods over a buffer. */
public final class BufferFieldsCodec implements Codec {
    private final ByteBuffer buffer;

    public BufferFieldsCodec(ByteBuffer buffer) {
        this.buffer = buffer;
    }

    @Override
    public void read(int offset, BthValues out) {
        out.opcodeCode = BthFields.opcodeRaw(buffer, offset);
        out.solicitedEvent = BthFields.solicitedEvent(buffer, offset);
        out.migReq = BthFields.migReq(buffer, offset);
        out.padCount = BthFields.padCount(buffer, offset);
        out.transportVersion = BthFields.transportVersion(buffer, offset);
        out.partitionKey = BthFields.partitionKey(buffer, offset);
        out.fecn = BthFields.fecn(buffer, offset);
        out.becn = BthFields.becn(buffer, offset);
        out.destQp = BthFields.destQp(buffer, offset);
        out.ackReq = BthFields.ackReq(buffer, offset);
        out.psn = BthFields.psn(buffer, offset);
    }

    @Override
    public void readTwo(int offset, BthValues out) {
        out.destQp = BthFields.destQp(buffer, offset);
        out.psn = BthFields.psn(buffer, offset);
    }

    @Override
    public void write(int offset, BthValues in) {
        BthFields.setOpcodeRaw(buffer, offset, in.opcodeCode);
        BthFields.setSolicitedEvent(buffer, offset, in.solicitedEvent);
        BthFields.setMigReq(buffer, offset, in.migReq);
        BthFields.setPadCount(buffer, offset, in.padCount);
        BthFields.setTransportVersion(buffer, offset, in.transportVersion);
        BthFields.setPartitionKey(buffer, offset, in.partitionKey);
        BthFields.setFecn(buffer, offset, in.fecn);
        BthFields.setBecn(buffer, offset, in.becn);
        BthFields.setDestQp(buffer, offset, in.destQp);
        BthFields.setAckReq(buffer, offset, in.ackReq);
        BthFields.setPsn(buffer, offset, in.psn);
    }

    @Override
    public void readTwo(int offset, CmReqValues out) {
        out.localQpn = CmReqFields.localQpn(buffer, offset);
        out.startingPsn = CmReqFields.startingPsn(buffer, offset);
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
        out.localCommId = CmReqFields.localCommId(buffer, offset);
        out.vendorId = CmReqFields.vendorId(buffer, offset);
        out.serviceId = CmReqFields.serviceId(buffer, offset);
        out.localCaGuid = CmReqFields.localCaGuid(buffer, offset);
        out.localQKey = CmReqFields.localQKey(buffer, offset);
        out.localQpn = CmReqFields.localQpn(buffer, offset);
        out.responderResources = CmReqFields.responderResources(buffer, offset);
        out.localEecn = CmReqFields.localEecn(buffer, offset);
        out.initiatorDepth = CmReqFields.initiatorDepth(buffer, offset);
    }

    @CompilerControl(DONT_INLINE)
    private void readTiming(int offset, CmReqValues out) {
        out.remoteEecn = CmReqFields.remoteEecn(buffer, offset);
        out.remoteCmResponseTimeout = CmReqFields.remoteCmResponseTimeout(buffer, offset);
        out.transportServiceTypeCode = CmReqFields.transportServiceTypeRaw(buffer, offset);
        out.endToEndFlowControl = CmReqFields.endToEndFlowControl(buffer, offset);
        out.startingPsn = CmReqFields.startingPsn(buffer, offset);
        out.localCmResponseTimeout = CmReqFields.localCmResponseTimeout(buffer, offset);
        out.retryCount = CmReqFields.retryCount(buffer, offset);
        out.partitionKey = CmReqFields.partitionKey(buffer, offset);
        out.pathPacketPayloadMtuCode = CmReqFields.pathPacketPayloadMtuRaw(buffer, offset);
        out.rdcExists = CmReqFields.rdcExists(buffer, offset);
        out.rnrRetryCount = CmReqFields.rnrRetryCount(buffer, offset);
        out.maxCmRetries = CmReqFields.maxCmRetries(buffer, offset);
        out.srq = CmReqFields.srq(buffer, offset);
        out.extendedTransportType = CmReqFields.extendedTransportType(buffer, offset);
    }

    @CompilerControl(DONT_INLINE)
    private void readPrimaryPath(int offset, CmReqValues out) {
        out.primaryLocalPortLid = CmReqFields.primaryLocalPortLid(buffer, offset);
        out.primaryRemotePortLid = CmReqFields.primaryRemotePortLid(buffer, offset);
        out.primaryLocalPortGid.subnetPrefix = GidFields.subnetPrefix(buffer, offset + 56);
        out.primaryLocalPortGid.interfaceId = GidFields.interfaceId(buffer, offset + 56);
        out.primaryRemotePortGid.subnetPrefix = GidFields.subnetPrefix(buffer, offset + 72);
        out.primaryRemotePortGid.interfaceId = GidFields.interfaceId(buffer, offset + 72);
        out.primaryFlowLabel = CmReqFields.primaryFlowLabel(buffer, offset);
        out.primaryPacketRateCode = CmReqFields.primaryPacketRateRaw(buffer, offset);
        out.primaryTrafficClass = CmReqFields.primaryTrafficClass(buffer, offset);
        out.primaryHopLimit = CmReqFields.primaryHopLimit(buffer, offset);
        out.primarySl = CmReqFields.primarySl(buffer, offset);
        out.primarySubnetLocal = CmReqFields.primarySubnetLocal(buffer, offset);
        out.primaryLocalAckTimeout = CmReqFields.primaryLocalAckTimeout(buffer, offset);
    }

    @CompilerControl(DONT_INLINE)
    private void readAlternatePath(int offset, CmReqValues out) {
        out.alternateLocalPortLid = CmReqFields.alternateLocalPortLid(buffer, offset);
        out.alternateRemotePortLid = CmReqFields.alternateRemotePortLid(buffer, offset);
        out.alternateLocalPortGid.subnetPrefix = GidFields.subnetPrefix(buffer, offset + 100);
        out.alternateLocalPortGid.interfaceId = GidFields.interfaceId(buffer, offset + 100);
        out.alternateRemotePortGid.subnetPrefix = GidFields.subnetPrefix(buffer, offset + 116);
        out.alternateRemotePortGid.interfaceId = GidFields.interfaceId(buffer, offset + 116);
        out.alternateFlowLabel = CmReqFields.alternateFlowLabel(buffer, offset);
        out.alternatePacketRateCode = CmReqFields.alternatePacketRateRaw(buffer, offset);
        out.alternateTrafficClass = CmReqFields.alternateTrafficClass(buffer, offset);
        out.alternateHopLimit = CmReqFields.alternateHopLimit(buffer, offset);
        out.alternateSl = CmReqFields.alternateSl(buffer, offset);
        out.alternateSubnetLocal = CmReqFields.alternateSubnetLocal(buffer, offset);
        out.alternateLocalAckTimeout = CmReqFields.alternateLocalAckTimeout(buffer, offset);
        out.sapSupported = CmReqFields.sapSupported(buffer, offset);
        buffer.get(offset + 140, out.privateData);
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
        CmReqFields.setLocalCommId(buffer, offset, in.localCommId);
        CmReqFields.setVendorId(buffer, offset, in.vendorId);
        CmReqFields.setServiceId(buffer, offset, in.serviceId);
        CmReqFields.setLocalCaGuid(buffer, offset, in.localCaGuid);
        CmReqFields.setLocalQKey(buffer, offset, in.localQKey);
        CmReqFields.setLocalQpn(buffer, offset, in.localQpn);
        CmReqFields.setResponderResources(buffer, offset, in.responderResources);
        CmReqFields.setLocalEecn(buffer, offset, in.localEecn);
        CmReqFields.setInitiatorDepth(buffer, offset, in.initiatorDepth);
    }

    @CompilerControl(DONT_INLINE)
    private void writeTiming(int offset, CmReqValues in) {
        CmReqFields.setRemoteEecn(buffer, offset, in.remoteEecn);
        CmReqFields.setRemoteCmResponseTimeout(buffer, offset, in.remoteCmResponseTimeout);
        CmReqFields.setTransportServiceTypeRaw(buffer, offset, in.transportServiceTypeCode);
        CmReqFields.setEndToEndFlowControl(buffer, offset, in.endToEndFlowControl);
        CmReqFields.setStartingPsn(buffer, offset, in.startingPsn);
        CmReqFields.setLocalCmResponseTimeout(buffer, offset, in.localCmResponseTimeout);
        CmReqFields.setRetryCount(buffer, offset, in.retryCount);
        CmReqFields.setPartitionKey(buffer, offset, in.partitionKey);
        CmReqFields.setPathPacketPayloadMtuRaw(buffer, offset, in.pathPacketPayloadMtuCode);
        CmReqFields.setRdcExists(buffer, offset, in.rdcExists);
        CmReqFields.setRnrRetryCount(buffer, offset, in.rnrRetryCount);
        CmReqFields.setMaxCmRetries(buffer, offset, in.maxCmRetries);
        CmReqFields.setSrq(buffer, offset, in.srq);
        CmReqFields.setExtendedTransportType(buffer, offset, in.extendedTransportType);
    }

    @CompilerControl(DONT_INLINE)
    private void writePrimaryPath(int offset, CmReqValues in) {
        CmReqFields.setPrimaryLocalPortLid(buffer, offset, in.primaryLocalPortLid);
        CmReqFields.setPrimaryRemotePortLid(buffer, offset, in.primaryRemotePortLid);
        GidFields.setSubnetPrefix(buffer, offset + 56, in.primaryLocalPortGid.subnetPrefix);
        GidFields.setInterfaceId(buffer, offset + 56, in.primaryLocalPortGid.interfaceId);
        GidFields.setSubnetPrefix(buffer, offset + 72, in.primaryRemotePortGid.subnetPrefix);
        GidFields.setInterfaceId(buffer, offset + 72, in.primaryRemotePortGid.interfaceId);
        CmReqFields.setPrimaryFlowLabel(buffer, offset, in.primaryFlowLabel);
        CmReqFields.setPrimaryPacketRateRaw(buffer, offset, in.primaryPacketRateCode);
        CmReqFields.setPrimaryTrafficClass(buffer, offset, in.primaryTrafficClass);
        CmReqFields.setPrimaryHopLimit(buffer, offset, in.primaryHopLimit);
        CmReqFields.setPrimarySl(buffer, offset, in.primarySl);
        CmReqFields.setPrimarySubnetLocal(buffer, offset, in.primarySubnetLocal);
        CmReqFields.setPrimaryLocalAckTimeout(buffer, offset, in.primaryLocalAckTimeout);
    }

    @CompilerControl(DONT_INLINE)
    private void writeAlternatePath(int offset, CmReqValues in) {
        CmReqFields.setAlternateLocalPortLid(buffer, offset, in.alternateLocalPortLid);
        CmReqFields.setAlternateRemotePortLid(buffer, offset, in.alternateRemotePortLid);
        GidFields.setSubnetPrefix(buffer, offset + 100, in.alternateLocalPortGid.subnetPrefix);
        GidFields.setInterfaceId(buffer, offset + 100, in.alternateLocalPortGid.interfaceId);
        GidFields.setSubnetPrefix(buffer, offset + 116, in.alternateRemotePortGid.subnetPrefix);
        GidFields.setInterfaceId(buffer, offset + 116, in.alternateRemotePortGid.interfaceId);
        CmReqFields.setAlternateFlowLabel(buffer, offset, in.alternateFlowLabel);
        CmReqFields.setAlternatePacketRateRaw(buffer, offset, in.alternatePacketRateCode);
        CmReqFields.setAlternateTrafficClass(buffer, offset, in.alternateTrafficClass);
        CmReqFields.setAlternateHopLimit(buffer, offset, in.alternateHopLimit);
        CmReqFields.setAlternateSl(buffer, offset, in.alternateSl);
        CmReqFields.setAlternateSubnetLocal(buffer, offset, in.alternateSubnetLocal);
        CmReqFields.setAlternateLocalAckTimeout(buffer, offset, in.alternateLocalAckTimeout);
        CmReqFields.setSapSupported(buffer, offset, in.sapSupported);
        buffer.put(offset + 140, in.privateData);
    }
}

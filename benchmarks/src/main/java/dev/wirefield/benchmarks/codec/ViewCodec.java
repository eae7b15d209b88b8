package dev.wirefield.benchmarks.codec;

import static org.openjdk.jmh.annotations.CompilerControl.Mode.DONT_INLINE;

import dev.wirefield.messages.cm.CmReqAccessor;
import dev.wirefield.messages.network.GidAccessor;
import dev.wirefield.messages.transport.BthAccessor;
import org.openjdk.jmh.annotations.CompilerControl;

/** Wirefield's accessors, with a new view each time. A CM REQ is taken in four parts that are compiled apart. */
public class ViewCodec implements Codec {
    private final Views views;

    public ViewCodec(Views views) {
        this.views = views;
    }

    @Override
    public void read(int offset, BthValues out) {
        BthAccessor view = views.bth(offset);
        out.opcodeCode = view.opcodeRaw();
        out.solicitedEvent = view.solicitedEvent();
        out.migReq = view.migReq();
        out.padCount = view.padCount();
        out.transportVersion = view.transportVersion();
        out.partitionKey = view.partitionKey();
        out.fecn = view.fecn();
        out.becn = view.becn();
        out.destQp = view.destQp();
        out.ackReq = view.ackReq();
        out.psn = view.psn();
    }

    @Override
    public void readTwo(int offset, BthValues out) {
        BthAccessor view = views.bth(offset);
        out.destQp = view.destQp();
        out.psn = view.psn();
    }

    @Override
    public void write(int offset, BthValues in) {
        BthAccessor view = views.bth(offset);
        view.setOpcodeRaw(in.opcodeCode);
        view.setSolicitedEvent(in.solicitedEvent);
        view.setMigReq(in.migReq);
        view.setPadCount(in.padCount);
        view.setTransportVersion(in.transportVersion);
        view.setPartitionKey(in.partitionKey);
        view.setFecn(in.fecn);
        view.setBecn(in.becn);
        view.setDestQp(in.destQp);
        view.setAckReq(in.ackReq);
        view.setPsn(in.psn);
    }

    @Override
    public void readTwo(int offset, CmReqValues out) {
        CmReqAccessor view = views.cmReq(offset);
        out.localQpn = view.localQpn();
        out.startingPsn = view.startingPsn();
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
        CmReqAccessor view = views.cmReq(offset);
        out.localCommId = view.localCommId();
        out.vendorId = view.vendorId();
        out.serviceId = view.serviceId();
        out.localCaGuid = view.localCaGuid();
        out.localQKey = view.localQKey();
        out.localQpn = view.localQpn();
        out.responderResources = view.responderResources();
        out.localEecn = view.localEecn();
        out.initiatorDepth = view.initiatorDepth();
    }

    @CompilerControl(DONT_INLINE)
    private void readTiming(int offset, CmReqValues out) {
        CmReqAccessor view = views.cmReq(offset);
        out.remoteEecn = view.remoteEecn();
        out.remoteCmResponseTimeout = view.remoteCmResponseTimeout();
        out.transportServiceTypeCode = view.transportServiceTypeRaw();
        out.endToEndFlowControl = view.endToEndFlowControl();
        out.startingPsn = view.startingPsn();
        out.localCmResponseTimeout = view.localCmResponseTimeout();
        out.retryCount = view.retryCount();
        out.partitionKey = view.partitionKey();
        out.pathPacketPayloadMtuCode = view.pathPacketPayloadMtuRaw();
        out.rdcExists = view.rdcExists();
        out.rnrRetryCount = view.rnrRetryCount();
        out.maxCmRetries = view.maxCmRetries();
        out.srq = view.srq();
        out.extendedTransportType = view.extendedTransportType();
    }

    @CompilerControl(DONT_INLINE)
    private void readPrimaryPath(int offset, CmReqValues out) {
        CmReqAccessor view = views.cmReq(offset);
        out.primaryLocalPortLid = view.primaryLocalPortLid();
        out.primaryRemotePortLid = view.primaryRemotePortLid();
        GidAccessor primaryLocalPortGid = view.primaryLocalPortGid();
        out.primaryLocalPortGid.subnetPrefix = primaryLocalPortGid.subnetPrefix();
        out.primaryLocalPortGid.interfaceId = primaryLocalPortGid.interfaceId();
        GidAccessor primaryRemotePortGid = view.primaryRemotePortGid();
        out.primaryRemotePortGid.subnetPrefix = primaryRemotePortGid.subnetPrefix();
        out.primaryRemotePortGid.interfaceId = primaryRemotePortGid.interfaceId();
        out.primaryFlowLabel = view.primaryFlowLabel();
        out.primaryPacketRateCode = view.primaryPacketRateRaw();
        out.primaryTrafficClass = view.primaryTrafficClass();
        out.primaryHopLimit = view.primaryHopLimit();
        out.primarySl = view.primarySl();
        out.primarySubnetLocal = view.primarySubnetLocal();
        out.primaryLocalAckTimeout = view.primaryLocalAckTimeout();
    }

    @CompilerControl(DONT_INLINE)
    private void readAlternatePath(int offset, CmReqValues out) {
        CmReqAccessor view = views.cmReq(offset);
        out.alternateLocalPortLid = view.alternateLocalPortLid();
        out.alternateRemotePortLid = view.alternateRemotePortLid();
        GidAccessor alternateLocalPortGid = view.alternateLocalPortGid();
        out.alternateLocalPortGid.subnetPrefix = alternateLocalPortGid.subnetPrefix();
        out.alternateLocalPortGid.interfaceId = alternateLocalPortGid.interfaceId();
        GidAccessor alternateRemotePortGid = view.alternateRemotePortGid();
        out.alternateRemotePortGid.subnetPrefix = alternateRemotePortGid.subnetPrefix();
        out.alternateRemotePortGid.interfaceId = alternateRemotePortGid.interfaceId();
        out.alternateFlowLabel = view.alternateFlowLabel();
        out.alternatePacketRateCode = view.alternatePacketRateRaw();
        out.alternateTrafficClass = view.alternateTrafficClass();
        out.alternateHopLimit = view.alternateHopLimit();
        out.alternateSl = view.alternateSl();
        out.alternateSubnetLocal = view.alternateSubnetLocal();
        out.alternateLocalAckTimeout = view.alternateLocalAckTimeout();
        out.sapSupported = view.sapSupported();
        view.copyPrivateDataTo(out.privateData, 0);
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
        CmReqAccessor view = views.cmReq(offset);
        view.setLocalCommId(in.localCommId);
        view.setVendorId(in.vendorId);
        view.setServiceId(in.serviceId);
        view.setLocalCaGuid(in.localCaGuid);
        view.setLocalQKey(in.localQKey);
        view.setLocalQpn(in.localQpn);
        view.setResponderResources(in.responderResources);
        view.setLocalEecn(in.localEecn);
        view.setInitiatorDepth(in.initiatorDepth);
    }

    @CompilerControl(DONT_INLINE)
    private void writeTiming(int offset, CmReqValues in) {
        CmReqAccessor view = views.cmReq(offset);
        view.setRemoteEecn(in.remoteEecn);
        view.setRemoteCmResponseTimeout(in.remoteCmResponseTimeout);
        view.setTransportServiceTypeRaw(in.transportServiceTypeCode);
        view.setEndToEndFlowControl(in.endToEndFlowControl);
        view.setStartingPsn(in.startingPsn);
        view.setLocalCmResponseTimeout(in.localCmResponseTimeout);
        view.setRetryCount(in.retryCount);
        view.setPartitionKey(in.partitionKey);
        view.setPathPacketPayloadMtuRaw(in.pathPacketPayloadMtuCode);
        view.setRdcExists(in.rdcExists);
        view.setRnrRetryCount(in.rnrRetryCount);
        view.setMaxCmRetries(in.maxCmRetries);
        view.setSrq(in.srq);
        view.setExtendedTransportType(in.extendedTransportType);
    }

    @CompilerControl(DONT_INLINE)
    private void writePrimaryPath(int offset, CmReqValues in) {
        CmReqAccessor view = views.cmReq(offset);
        view.setPrimaryLocalPortLid(in.primaryLocalPortLid);
        view.setPrimaryRemotePortLid(in.primaryRemotePortLid);
        view.primaryLocalPortGid()
                .setSubnetPrefix(in.primaryLocalPortGid.subnetPrefix)
                .setInterfaceId(in.primaryLocalPortGid.interfaceId);
        view.primaryRemotePortGid()
                .setSubnetPrefix(in.primaryRemotePortGid.subnetPrefix)
                .setInterfaceId(in.primaryRemotePortGid.interfaceId);
        view.setPrimaryFlowLabel(in.primaryFlowLabel);
        view.setPrimaryPacketRateRaw(in.primaryPacketRateCode);
        view.setPrimaryTrafficClass(in.primaryTrafficClass);
        view.setPrimaryHopLimit(in.primaryHopLimit);
        view.setPrimarySl(in.primarySl);
        view.setPrimarySubnetLocal(in.primarySubnetLocal);
        view.setPrimaryLocalAckTimeout(in.primaryLocalAckTimeout);
    }

    @CompilerControl(DONT_INLINE)
    private void writeAlternatePath(int offset, CmReqValues in) {
        CmReqAccessor view = views.cmReq(offset);
        view.setAlternateLocalPortLid(in.alternateLocalPortLid);
        view.setAlternateRemotePortLid(in.alternateRemotePortLid);
        view.alternateLocalPortGid()
                .setSubnetPrefix(in.alternateLocalPortGid.subnetPrefix)
                .setInterfaceId(in.alternateLocalPortGid.interfaceId);
        view.alternateRemotePortGid()
                .setSubnetPrefix(in.alternateRemotePortGid.subnetPrefix)
                .setInterfaceId(in.alternateRemotePortGid.interfaceId);
        view.setAlternateFlowLabel(in.alternateFlowLabel);
        view.setAlternatePacketRateRaw(in.alternatePacketRateCode);
        view.setAlternateTrafficClass(in.alternateTrafficClass);
        view.setAlternateHopLimit(in.alternateHopLimit);
        view.setAlternateSl(in.alternateSl);
        view.setAlternateSubnetLocal(in.alternateSubnetLocal);
        view.setAlternateLocalAckTimeout(in.alternateLocalAckTimeout);
        view.setSapSupported(in.sapSupported);
        view.setPrivateData(in.privateData);
    }
}

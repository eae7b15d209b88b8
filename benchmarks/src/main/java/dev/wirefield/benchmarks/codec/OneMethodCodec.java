package dev.wirefield.benchmarks.codec;

import dev.wirefield.messages.cm.CmReqAccessor;
import dev.wirefield.messages.network.GidAccessor;

/** As {@link ViewCodec}, but with a whole CM REQ in one method, which can be more than the JIT will inline. */
public final class OneMethodCodec extends ViewCodec {
    private final Views views;

    public OneMethodCodec(Views views) {
        super(views);
        this.views = views;
    }

    @Override
    public void read(int offset, CmReqValues out) {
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

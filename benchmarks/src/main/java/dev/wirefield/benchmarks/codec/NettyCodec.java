package dev.wirefield.benchmarks.codec;

import io.netty.buffer.ByteBuf;

/** Netty's {@code ByteBuf}: a load a word, and stores that never straddle an earlier one. */
public final class NettyCodec implements Codec {
    private final ByteBuf buffer;

    public NettyCodec(ByteBuf buffer) {
        this.buffer = buffer;
    }

    @Override
    public void read(int offset, BthValues out) {
        int word0 = buffer.getInt(offset);
        out.opcodeCode = word0 >>> 24;
        out.solicitedEvent = (word0 & 0x800000) != 0;
        out.migReq = (word0 & 0x400000) != 0;
        out.padCount = (word0 >>> 20) & 0x3;
        out.transportVersion = (word0 >>> 16) & 0xF;
        out.partitionKey = word0 & 0xFFFF;
        int word4 = buffer.getInt(offset + 4);
        out.fecn = (word4 & 0x80000000) != 0;
        out.becn = (word4 & 0x40000000) != 0;
        out.destQp = word4 & 0xFFFFFF;
        int word8 = buffer.getInt(offset + 8);
        out.ackReq = (word8 & 0x80000000) != 0;
        out.psn = word8 & 0xFFFFFF;
    }

    @Override
    public void readTwo(int offset, BthValues out) {
        out.destQp = buffer.getInt(offset + 4) & 0xFFFFFF;
        out.psn = buffer.getInt(offset + 8) & 0xFFFFFF;
    }

    @Override
    public void write(int offset, BthValues in) {
        buffer.setByte(offset, in.opcodeCode);
        buffer.setByte(offset + 1, (buffer.getByte(offset + 1) & ~0x80) | (in.solicitedEvent ? 0x80 : 0));
        buffer.setByte(offset + 1, (buffer.getByte(offset + 1) & ~0x40) | (in.migReq ? 0x40 : 0));
        buffer.setByte(offset + 1, (buffer.getByte(offset + 1) & ~0x30) | ((in.padCount << 4) & 0x30));
        buffer.setByte(offset + 1, (buffer.getByte(offset + 1) & ~0xF) | (in.transportVersion & 0xF));
        buffer.setShort(offset + 2, in.partitionKey);
        buffer.setByte(offset + 4, (buffer.getByte(offset + 4) & ~0x80) | (in.fecn ? 0x80 : 0));
        buffer.setByte(offset + 4, (buffer.getByte(offset + 4) & ~0x40) | (in.becn ? 0x40 : 0));
        buffer.setShort(offset + 5, in.destQp >>> 8);
        buffer.setByte(offset + 7, in.destQp);
        buffer.setByte(offset + 8, (buffer.getByte(offset + 8) & ~0x80) | (in.ackReq ? 0x80 : 0));
        buffer.setShort(offset + 9, in.psn >>> 8);
        buffer.setByte(offset + 11, in.psn);
    }

    @Override
    public void read(int offset, CmReqValues out) {
        out.localCommId = buffer.getInt(offset);
        out.vendorId = buffer.getInt(offset + 4) & 0xFFFFFF;
        out.serviceId = buffer.getLong(offset + 8);
        out.localCaGuid = buffer.getLong(offset + 16);
        out.localQKey = buffer.getInt(offset + 28);
        int word32 = buffer.getInt(offset + 32);
        out.localQpn = word32 >>> 8;
        out.responderResources = word32 & 0xFF;
        int word36 = buffer.getInt(offset + 36);
        out.localEecn = word36 >>> 8;
        out.initiatorDepth = word36 & 0xFF;
        int word40 = buffer.getInt(offset + 40);
        out.remoteEecn = word40 >>> 8;
        out.remoteCmResponseTimeout = (word40 >>> 3) & 0x1F;
        out.transportServiceTypeCode = (word40 >>> 1) & 0x3;
        out.endToEndFlowControl = (word40 & 0x1) != 0;
        int word44 = buffer.getInt(offset + 44);
        out.startingPsn = word44 >>> 8;
        out.localCmResponseTimeout = (word44 >>> 3) & 0x1F;
        out.retryCount = word44 & 0x7;
        int word48 = buffer.getInt(offset + 48);
        out.partitionKey = word48 >>> 16;
        out.pathPacketPayloadMtuCode = (word48 >>> 12) & 0xF;
        out.rdcExists = (word48 & 0x800) != 0;
        out.rnrRetryCount = (word48 >>> 8) & 0x7;
        out.maxCmRetries = (word48 >>> 4) & 0xF;
        out.srq = (word48 & 0x8) != 0;
        out.extendedTransportType = word48 & 0x7;
        int word52 = buffer.getInt(offset + 52);
        out.primaryLocalPortLid = word52 >>> 16;
        out.primaryRemotePortLid = word52 & 0xFFFF;
        out.primaryLocalPortGid.subnetPrefix = buffer.getLong(offset + 56);
        out.primaryLocalPortGid.interfaceId = buffer.getLong(offset + 64);
        out.primaryRemotePortGid.subnetPrefix = buffer.getLong(offset + 72);
        out.primaryRemotePortGid.interfaceId = buffer.getLong(offset + 80);
        int word88 = buffer.getInt(offset + 88);
        out.primaryFlowLabel = word88 >>> 12;
        out.primaryPacketRateCode = word88 & 0x3F;
        int word92 = buffer.getInt(offset + 92);
        out.primaryTrafficClass = word92 >>> 24;
        out.primaryHopLimit = (word92 >>> 16) & 0xFF;
        out.primarySl = (word92 >>> 12) & 0xF;
        out.primarySubnetLocal = (word92 & 0x800) != 0;
        out.primaryLocalAckTimeout = (word92 >>> 3) & 0x1F;
        int word96 = buffer.getInt(offset + 96);
        out.alternateLocalPortLid = word96 >>> 16;
        out.alternateRemotePortLid = word96 & 0xFFFF;
        out.alternateLocalPortGid.subnetPrefix = buffer.getLong(offset + 100);
        out.alternateLocalPortGid.interfaceId = buffer.getLong(offset + 108);
        out.alternateRemotePortGid.subnetPrefix = buffer.getLong(offset + 116);
        out.alternateRemotePortGid.interfaceId = buffer.getLong(offset + 124);
        int word132 = buffer.getInt(offset + 132);
        out.alternateFlowLabel = word132 >>> 12;
        out.alternatePacketRateCode = word132 & 0x3F;
        int word136 = buffer.getInt(offset + 136);
        out.alternateTrafficClass = word136 >>> 24;
        out.alternateHopLimit = (word136 >>> 16) & 0xFF;
        out.alternateSl = (word136 >>> 12) & 0xF;
        out.alternateSubnetLocal = (word136 & 0x800) != 0;
        out.alternateLocalAckTimeout = (word136 >>> 3) & 0x1F;
        out.sapSupported = (word136 & 0x4) != 0;
        buffer.getBytes(offset + 140, out.privateData);
    }

    @Override
    public void readTwo(int offset, CmReqValues out) {
        out.localQpn = buffer.getInt(offset + 32) >>> 8;
        out.startingPsn = buffer.getInt(offset + 44) >>> 8;
    }

    @Override
    public void write(int offset, CmReqValues in) {
        buffer.setInt(offset, in.localCommId);
        buffer.setShort(offset + 5, in.vendorId >>> 8);
        buffer.setByte(offset + 7, in.vendorId);
        buffer.setLong(offset + 8, in.serviceId);
        buffer.setLong(offset + 16, in.localCaGuid);
        buffer.setInt(offset + 28, in.localQKey);
        buffer.setShort(offset + 32, in.localQpn >>> 8);
        buffer.setByte(offset + 34, in.localQpn);
        buffer.setByte(offset + 35, in.responderResources);
        buffer.setShort(offset + 36, in.localEecn >>> 8);
        buffer.setByte(offset + 38, in.localEecn);
        buffer.setByte(offset + 39, in.initiatorDepth);
        buffer.setShort(offset + 40, in.remoteEecn >>> 8);
        buffer.setByte(offset + 42, in.remoteEecn);
        buffer.setByte(offset + 43, (buffer.getByte(offset + 43) & ~0xF8) | (in.remoteCmResponseTimeout << 3));
        buffer.setByte(offset + 43, (buffer.getByte(offset + 43) & ~0x6) | ((in.transportServiceTypeCode << 1) & 0x6));
        buffer.setByte(offset + 43, (buffer.getByte(offset + 43) & ~0x1) | (in.endToEndFlowControl ? 0x1 : 0));
        buffer.setShort(offset + 44, in.startingPsn >>> 8);
        buffer.setByte(offset + 46, in.startingPsn);
        buffer.setByte(offset + 47, (buffer.getByte(offset + 47) & ~0xF8) | (in.localCmResponseTimeout << 3));
        buffer.setByte(offset + 47, (buffer.getByte(offset + 47) & ~0x7) | (in.retryCount & 0x7));
        buffer.setShort(offset + 48, in.partitionKey);
        buffer.setByte(offset + 50, (buffer.getByte(offset + 50) & ~0xF0) | (in.pathPacketPayloadMtuCode << 4));
        buffer.setByte(offset + 50, (buffer.getByte(offset + 50) & ~0x8) | (in.rdcExists ? 0x8 : 0));
        buffer.setByte(offset + 50, (buffer.getByte(offset + 50) & ~0x7) | (in.rnrRetryCount & 0x7));
        buffer.setByte(offset + 51, (buffer.getByte(offset + 51) & ~0xF0) | (in.maxCmRetries << 4));
        buffer.setByte(offset + 51, (buffer.getByte(offset + 51) & ~0x8) | (in.srq ? 0x8 : 0));
        buffer.setByte(offset + 51, (buffer.getByte(offset + 51) & ~0x7) | (in.extendedTransportType & 0x7));
        buffer.setShort(offset + 52, in.primaryLocalPortLid);
        buffer.setShort(offset + 54, in.primaryRemotePortLid);
        buffer.setLong(offset + 56, in.primaryLocalPortGid.subnetPrefix);
        buffer.setLong(offset + 64, in.primaryLocalPortGid.interfaceId);
        buffer.setLong(offset + 72, in.primaryRemotePortGid.subnetPrefix);
        buffer.setLong(offset + 80, in.primaryRemotePortGid.interfaceId);
        buffer.setInt(offset + 88, (buffer.getInt(offset + 88) & ~0xFFFFF000) | (in.primaryFlowLabel << 12));
        buffer.setByte(offset + 91, (buffer.getByte(offset + 91) & ~0x3F) | (in.primaryPacketRateCode & 0x3F));
        buffer.setByte(offset + 92, in.primaryTrafficClass);
        buffer.setByte(offset + 93, in.primaryHopLimit);
        buffer.setByte(offset + 94, (buffer.getByte(offset + 94) & ~0xF0) | (in.primarySl << 4));
        buffer.setByte(offset + 94, (buffer.getByte(offset + 94) & ~0x8) | (in.primarySubnetLocal ? 0x8 : 0));
        buffer.setByte(offset + 95, (buffer.getByte(offset + 95) & ~0xF8) | (in.primaryLocalAckTimeout << 3));
        buffer.setShort(offset + 96, in.alternateLocalPortLid);
        buffer.setShort(offset + 98, in.alternateRemotePortLid);
        buffer.setLong(offset + 100, in.alternateLocalPortGid.subnetPrefix);
        buffer.setLong(offset + 108, in.alternateLocalPortGid.interfaceId);
        buffer.setLong(offset + 116, in.alternateRemotePortGid.subnetPrefix);
        buffer.setLong(offset + 124, in.alternateRemotePortGid.interfaceId);
        buffer.setInt(offset + 132, (buffer.getInt(offset + 132) & ~0xFFFFF000) | (in.alternateFlowLabel << 12));
        buffer.setByte(offset + 135, (buffer.getByte(offset + 135) & ~0x3F) | (in.alternatePacketRateCode & 0x3F));
        buffer.setByte(offset + 136, in.alternateTrafficClass);
        buffer.setByte(offset + 137, in.alternateHopLimit);
        buffer.setByte(offset + 138, (buffer.getByte(offset + 138) & ~0xF0) | (in.alternateSl << 4));
        buffer.setByte(offset + 138, (buffer.getByte(offset + 138) & ~0x8) | (in.alternateSubnetLocal ? 0x8 : 0));
        buffer.setByte(offset + 139, (buffer.getByte(offset + 139) & ~0xF8) | (in.alternateLocalAckTimeout << 3));
        buffer.setByte(offset + 139, (buffer.getByte(offset + 139) & ~0x4) | (in.sapSupported ? 0x4 : 0));
        buffer.setBytes(offset + 140, in.privateData);
    }
}

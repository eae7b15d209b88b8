package dev.wirefield.benchmarks.codec;

import java.nio.ByteBuffer;

/** Shifts and masks over a big-endian {@code ByteBuffer}: a load a word, and stores that never straddle an earlier one. */
public final class HandWrittenCodec implements Codec {
    private final ByteBuffer buffer;

    public HandWrittenCodec(ByteBuffer buffer) {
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
        buffer.put(offset, (byte) in.opcodeCode);
        buffer.put(offset + 1, (byte) ((buffer.get(offset + 1) & ~0x80) | (in.solicitedEvent ? 0x80 : 0)));
        buffer.put(offset + 1, (byte) ((buffer.get(offset + 1) & ~0x40) | (in.migReq ? 0x40 : 0)));
        buffer.put(offset + 1, (byte) ((buffer.get(offset + 1) & ~0x30) | ((in.padCount << 4) & 0x30)));
        buffer.put(offset + 1, (byte) ((buffer.get(offset + 1) & ~0xF) | (in.transportVersion & 0xF)));
        buffer.putShort(offset + 2, (short) in.partitionKey);
        buffer.put(offset + 4, (byte) ((buffer.get(offset + 4) & ~0x80) | (in.fecn ? 0x80 : 0)));
        buffer.put(offset + 4, (byte) ((buffer.get(offset + 4) & ~0x40) | (in.becn ? 0x40 : 0)));
        buffer.putShort(offset + 5, (short) (in.destQp >>> 8));
        buffer.put(offset + 7, (byte) in.destQp);
        buffer.put(offset + 8, (byte) ((buffer.get(offset + 8) & ~0x80) | (in.ackReq ? 0x80 : 0)));
        buffer.putShort(offset + 9, (short) (in.psn >>> 8));
        buffer.put(offset + 11, (byte) in.psn);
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
        buffer.get(offset + 140, out.privateData);
    }

    @Override
    public void readTwo(int offset, CmReqValues out) {
        out.localQpn = buffer.getInt(offset + 32) >>> 8;
        out.startingPsn = buffer.getInt(offset + 44) >>> 8;
    }

    @Override
    public void write(int offset, CmReqValues in) {
        buffer.putInt(offset, in.localCommId);
        buffer.putShort(offset + 5, (short) (in.vendorId >>> 8));
        buffer.put(offset + 7, (byte) in.vendorId);
        buffer.putLong(offset + 8, in.serviceId);
        buffer.putLong(offset + 16, in.localCaGuid);
        buffer.putInt(offset + 28, in.localQKey);
        buffer.putShort(offset + 32, (short) (in.localQpn >>> 8));
        buffer.put(offset + 34, (byte) in.localQpn);
        buffer.put(offset + 35, (byte) in.responderResources);
        buffer.putShort(offset + 36, (short) (in.localEecn >>> 8));
        buffer.put(offset + 38, (byte) in.localEecn);
        buffer.put(offset + 39, (byte) in.initiatorDepth);
        buffer.putShort(offset + 40, (short) (in.remoteEecn >>> 8));
        buffer.put(offset + 42, (byte) in.remoteEecn);
        buffer.put(offset + 43, (byte) ((buffer.get(offset + 43) & ~0xF8) | (in.remoteCmResponseTimeout << 3)));
        buffer.put(offset + 43, (byte) ((buffer.get(offset + 43) & ~0x6) | ((in.transportServiceTypeCode << 1) & 0x6)));
        buffer.put(offset + 43, (byte) ((buffer.get(offset + 43) & ~0x1) | (in.endToEndFlowControl ? 0x1 : 0)));
        buffer.putShort(offset + 44, (short) (in.startingPsn >>> 8));
        buffer.put(offset + 46, (byte) in.startingPsn);
        buffer.put(offset + 47, (byte) ((buffer.get(offset + 47) & ~0xF8) | (in.localCmResponseTimeout << 3)));
        buffer.put(offset + 47, (byte) ((buffer.get(offset + 47) & ~0x7) | (in.retryCount & 0x7)));
        buffer.putShort(offset + 48, (short) in.partitionKey);
        buffer.put(offset + 50, (byte) ((buffer.get(offset + 50) & ~0xF0) | (in.pathPacketPayloadMtuCode << 4)));
        buffer.put(offset + 50, (byte) ((buffer.get(offset + 50) & ~0x8) | (in.rdcExists ? 0x8 : 0)));
        buffer.put(offset + 50, (byte) ((buffer.get(offset + 50) & ~0x7) | (in.rnrRetryCount & 0x7)));
        buffer.put(offset + 51, (byte) ((buffer.get(offset + 51) & ~0xF0) | (in.maxCmRetries << 4)));
        buffer.put(offset + 51, (byte) ((buffer.get(offset + 51) & ~0x8) | (in.srq ? 0x8 : 0)));
        buffer.put(offset + 51, (byte) ((buffer.get(offset + 51) & ~0x7) | (in.extendedTransportType & 0x7)));
        buffer.putShort(offset + 52, (short) in.primaryLocalPortLid);
        buffer.putShort(offset + 54, (short) in.primaryRemotePortLid);
        buffer.putLong(offset + 56, in.primaryLocalPortGid.subnetPrefix);
        buffer.putLong(offset + 64, in.primaryLocalPortGid.interfaceId);
        buffer.putLong(offset + 72, in.primaryRemotePortGid.subnetPrefix);
        buffer.putLong(offset + 80, in.primaryRemotePortGid.interfaceId);
        buffer.putInt(offset + 88, (buffer.getInt(offset + 88) & ~0xFFFFF000) | (in.primaryFlowLabel << 12));
        buffer.put(offset + 91, (byte) ((buffer.get(offset + 91) & ~0x3F) | (in.primaryPacketRateCode & 0x3F)));
        buffer.put(offset + 92, (byte) in.primaryTrafficClass);
        buffer.put(offset + 93, (byte) in.primaryHopLimit);
        buffer.put(offset + 94, (byte) ((buffer.get(offset + 94) & ~0xF0) | (in.primarySl << 4)));
        buffer.put(offset + 94, (byte) ((buffer.get(offset + 94) & ~0x8) | (in.primarySubnetLocal ? 0x8 : 0)));
        buffer.put(offset + 95, (byte) ((buffer.get(offset + 95) & ~0xF8) | (in.primaryLocalAckTimeout << 3)));
        buffer.putShort(offset + 96, (short) in.alternateLocalPortLid);
        buffer.putShort(offset + 98, (short) in.alternateRemotePortLid);
        buffer.putLong(offset + 100, in.alternateLocalPortGid.subnetPrefix);
        buffer.putLong(offset + 108, in.alternateLocalPortGid.interfaceId);
        buffer.putLong(offset + 116, in.alternateRemotePortGid.subnetPrefix);
        buffer.putLong(offset + 124, in.alternateRemotePortGid.interfaceId);
        buffer.putInt(offset + 132, (buffer.getInt(offset + 132) & ~0xFFFFF000) | (in.alternateFlowLabel << 12));
        buffer.put(offset + 135, (byte) ((buffer.get(offset + 135) & ~0x3F) | (in.alternatePacketRateCode & 0x3F)));
        buffer.put(offset + 136, (byte) in.alternateTrafficClass);
        buffer.put(offset + 137, (byte) in.alternateHopLimit);
        buffer.put(offset + 138, (byte) ((buffer.get(offset + 138) & ~0xF0) | (in.alternateSl << 4)));
        buffer.put(offset + 138, (byte) ((buffer.get(offset + 138) & ~0x8) | (in.alternateSubnetLocal ? 0x8 : 0)));
        buffer.put(offset + 139, (byte) ((buffer.get(offset + 139) & ~0xF8) | (in.alternateLocalAckTimeout << 3)));
        buffer.put(offset + 139, (byte) ((buffer.get(offset + 139) & ~0x4) | (in.sapSupported ? 0x4 : 0)));
        buffer.put(offset + 140, in.privateData);
    }
}

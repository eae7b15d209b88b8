package dev.wirefield.benchmarks.codec;

import static java.nio.ByteOrder.BIG_ENDIAN;

import org.agrona.concurrent.UnsafeBuffer;

/** Agrona with its bounds checks on, an access a field, as SBE's codecs use it. */
public final class AgronaCodec implements Codec {
    private final UnsafeBuffer buffer;

    public AgronaCodec(UnsafeBuffer buffer) {
        this.buffer = buffer;
    }

    @Override
    public void read(int offset, BthValues out) {
        out.opcodeCode = buffer.getByte(offset) & 0xFF;
        out.solicitedEvent = (buffer.getByte(offset + 1) & 0x80) != 0;
        out.migReq = (buffer.getByte(offset + 1) & 0x40) != 0;
        out.padCount = (buffer.getByte(offset + 1) >>> 4) & 0x3;
        out.transportVersion = buffer.getByte(offset + 1) & 0xF;
        out.partitionKey = buffer.getShort(offset + 2, BIG_ENDIAN) & 0xFFFF;
        out.fecn = (buffer.getByte(offset + 4) & 0x80) != 0;
        out.becn = (buffer.getByte(offset + 4) & 0x40) != 0;
        out.destQp = buffer.getInt(offset + 4, BIG_ENDIAN) & 0xFFFFFF;
        out.ackReq = (buffer.getByte(offset + 8) & 0x80) != 0;
        out.psn = buffer.getInt(offset + 8, BIG_ENDIAN) & 0xFFFFFF;
    }

    @Override
    public void readTwo(int offset, BthValues out) {
        out.destQp = buffer.getInt(offset + 4, BIG_ENDIAN) & 0xFFFFFF;
        out.psn = buffer.getInt(offset + 8, BIG_ENDIAN) & 0xFFFFFF;
    }

    @Override
    public void write(int offset, BthValues in) {
        buffer.putByte(offset, (byte) in.opcodeCode);
        buffer.putByte(offset + 1, (byte) ((buffer.getByte(offset + 1) & ~0x80) | (in.solicitedEvent ? 0x80 : 0)));
        buffer.putByte(offset + 1, (byte) ((buffer.getByte(offset + 1) & ~0x40) | (in.migReq ? 0x40 : 0)));
        buffer.putByte(offset + 1, (byte) ((buffer.getByte(offset + 1) & ~0x30) | ((in.padCount << 4) & 0x30)));
        buffer.putByte(offset + 1, (byte) ((buffer.getByte(offset + 1) & ~0xF) | (in.transportVersion & 0xF)));
        buffer.putShort(offset + 2, (short) in.partitionKey, BIG_ENDIAN);
        buffer.putByte(offset + 4, (byte) ((buffer.getByte(offset + 4) & ~0x80) | (in.fecn ? 0x80 : 0)));
        buffer.putByte(offset + 4, (byte) ((buffer.getByte(offset + 4) & ~0x40) | (in.becn ? 0x40 : 0)));
        buffer.putShort(offset + 5, (short) (in.destQp >>> 8), BIG_ENDIAN);
        buffer.putByte(offset + 7, (byte) in.destQp);
        buffer.putByte(offset + 8, (byte) ((buffer.getByte(offset + 8) & ~0x80) | (in.ackReq ? 0x80 : 0)));
        buffer.putShort(offset + 9, (short) (in.psn >>> 8), BIG_ENDIAN);
        buffer.putByte(offset + 11, (byte) in.psn);
    }

    @Override
    public void read(int offset, CmReqValues out) {
        out.localCommId = buffer.getInt(offset, BIG_ENDIAN);
        out.vendorId = buffer.getInt(offset + 4, BIG_ENDIAN) & 0xFFFFFF;
        out.serviceId = buffer.getLong(offset + 8, BIG_ENDIAN);
        out.localCaGuid = buffer.getLong(offset + 16, BIG_ENDIAN);
        out.localQKey = buffer.getInt(offset + 28, BIG_ENDIAN);
        out.localQpn = buffer.getInt(offset + 32, BIG_ENDIAN) >>> 8;
        out.responderResources = buffer.getByte(offset + 35) & 0xFF;
        out.localEecn = buffer.getInt(offset + 36, BIG_ENDIAN) >>> 8;
        out.initiatorDepth = buffer.getByte(offset + 39) & 0xFF;
        out.remoteEecn = buffer.getInt(offset + 40, BIG_ENDIAN) >>> 8;
        out.remoteCmResponseTimeout = (buffer.getByte(offset + 43) >>> 3) & 0x1F;
        out.transportServiceTypeCode = (buffer.getByte(offset + 43) >>> 1) & 0x3;
        out.endToEndFlowControl = (buffer.getByte(offset + 43) & 0x1) != 0;
        out.startingPsn = buffer.getInt(offset + 44, BIG_ENDIAN) >>> 8;
        out.localCmResponseTimeout = (buffer.getByte(offset + 47) >>> 3) & 0x1F;
        out.retryCount = buffer.getByte(offset + 47) & 0x7;
        out.partitionKey = buffer.getShort(offset + 48, BIG_ENDIAN) & 0xFFFF;
        out.pathPacketPayloadMtuCode = (buffer.getByte(offset + 50) >>> 4) & 0xF;
        out.rdcExists = (buffer.getByte(offset + 50) & 0x8) != 0;
        out.rnrRetryCount = buffer.getByte(offset + 50) & 0x7;
        out.maxCmRetries = (buffer.getByte(offset + 51) >>> 4) & 0xF;
        out.srq = (buffer.getByte(offset + 51) & 0x8) != 0;
        out.extendedTransportType = buffer.getByte(offset + 51) & 0x7;
        out.primaryLocalPortLid = buffer.getShort(offset + 52, BIG_ENDIAN) & 0xFFFF;
        out.primaryRemotePortLid = buffer.getShort(offset + 54, BIG_ENDIAN) & 0xFFFF;
        out.primaryLocalPortGid.subnetPrefix = buffer.getLong(offset + 56, BIG_ENDIAN);
        out.primaryLocalPortGid.interfaceId = buffer.getLong(offset + 64, BIG_ENDIAN);
        out.primaryRemotePortGid.subnetPrefix = buffer.getLong(offset + 72, BIG_ENDIAN);
        out.primaryRemotePortGid.interfaceId = buffer.getLong(offset + 80, BIG_ENDIAN);
        out.primaryFlowLabel = buffer.getInt(offset + 88, BIG_ENDIAN) >>> 12;
        out.primaryPacketRateCode = buffer.getByte(offset + 91) & 0x3F;
        out.primaryTrafficClass = buffer.getByte(offset + 92) & 0xFF;
        out.primaryHopLimit = buffer.getByte(offset + 93) & 0xFF;
        out.primarySl = (buffer.getByte(offset + 94) >>> 4) & 0xF;
        out.primarySubnetLocal = (buffer.getByte(offset + 94) & 0x8) != 0;
        out.primaryLocalAckTimeout = (buffer.getByte(offset + 95) >>> 3) & 0x1F;
        out.alternateLocalPortLid = buffer.getShort(offset + 96, BIG_ENDIAN) & 0xFFFF;
        out.alternateRemotePortLid = buffer.getShort(offset + 98, BIG_ENDIAN) & 0xFFFF;
        out.alternateLocalPortGid.subnetPrefix = buffer.getLong(offset + 100, BIG_ENDIAN);
        out.alternateLocalPortGid.interfaceId = buffer.getLong(offset + 108, BIG_ENDIAN);
        out.alternateRemotePortGid.subnetPrefix = buffer.getLong(offset + 116, BIG_ENDIAN);
        out.alternateRemotePortGid.interfaceId = buffer.getLong(offset + 124, BIG_ENDIAN);
        out.alternateFlowLabel = buffer.getInt(offset + 132, BIG_ENDIAN) >>> 12;
        out.alternatePacketRateCode = buffer.getByte(offset + 135) & 0x3F;
        out.alternateTrafficClass = buffer.getByte(offset + 136) & 0xFF;
        out.alternateHopLimit = buffer.getByte(offset + 137) & 0xFF;
        out.alternateSl = (buffer.getByte(offset + 138) >>> 4) & 0xF;
        out.alternateSubnetLocal = (buffer.getByte(offset + 138) & 0x8) != 0;
        out.alternateLocalAckTimeout = (buffer.getByte(offset + 139) >>> 3) & 0x1F;
        out.sapSupported = (buffer.getByte(offset + 139) & 0x4) != 0;
        buffer.getBytes(offset + 140, out.privateData);
    }

    @Override
    public void readTwo(int offset, CmReqValues out) {
        out.localQpn = buffer.getInt(offset + 32, BIG_ENDIAN) >>> 8;
        out.startingPsn = buffer.getInt(offset + 44, BIG_ENDIAN) >>> 8;
    }

    @Override
    public void write(int offset, CmReqValues in) {
        buffer.putInt(offset, in.localCommId, BIG_ENDIAN);
        buffer.putShort(offset + 5, (short) (in.vendorId >>> 8), BIG_ENDIAN);
        buffer.putByte(offset + 7, (byte) in.vendorId);
        buffer.putLong(offset + 8, in.serviceId, BIG_ENDIAN);
        buffer.putLong(offset + 16, in.localCaGuid, BIG_ENDIAN);
        buffer.putInt(offset + 28, in.localQKey, BIG_ENDIAN);
        buffer.putShort(offset + 32, (short) (in.localQpn >>> 8), BIG_ENDIAN);
        buffer.putByte(offset + 34, (byte) in.localQpn);
        buffer.putByte(offset + 35, (byte) in.responderResources);
        buffer.putShort(offset + 36, (short) (in.localEecn >>> 8), BIG_ENDIAN);
        buffer.putByte(offset + 38, (byte) in.localEecn);
        buffer.putByte(offset + 39, (byte) in.initiatorDepth);
        buffer.putShort(offset + 40, (short) (in.remoteEecn >>> 8), BIG_ENDIAN);
        buffer.putByte(offset + 42, (byte) in.remoteEecn);
        buffer.putByte(offset + 43, (byte) ((buffer.getByte(offset + 43) & ~0xF8) | (in.remoteCmResponseTimeout << 3)));
        buffer.putByte(offset + 43, (byte)
                ((buffer.getByte(offset + 43) & ~0x6) | ((in.transportServiceTypeCode << 1) & 0x6)));
        buffer.putByte(offset + 43, (byte) ((buffer.getByte(offset + 43) & ~0x1) | (in.endToEndFlowControl ? 0x1 : 0)));
        buffer.putShort(offset + 44, (short) (in.startingPsn >>> 8), BIG_ENDIAN);
        buffer.putByte(offset + 46, (byte) in.startingPsn);
        buffer.putByte(offset + 47, (byte) ((buffer.getByte(offset + 47) & ~0xF8) | (in.localCmResponseTimeout << 3)));
        buffer.putByte(offset + 47, (byte) ((buffer.getByte(offset + 47) & ~0x7) | (in.retryCount & 0x7)));
        buffer.putShort(offset + 48, (short) in.partitionKey, BIG_ENDIAN);
        buffer.putByte(
                offset + 50, (byte) ((buffer.getByte(offset + 50) & ~0xF0) | (in.pathPacketPayloadMtuCode << 4)));
        buffer.putByte(offset + 50, (byte) ((buffer.getByte(offset + 50) & ~0x8) | (in.rdcExists ? 0x8 : 0)));
        buffer.putByte(offset + 50, (byte) ((buffer.getByte(offset + 50) & ~0x7) | (in.rnrRetryCount & 0x7)));
        buffer.putByte(offset + 51, (byte) ((buffer.getByte(offset + 51) & ~0xF0) | (in.maxCmRetries << 4)));
        buffer.putByte(offset + 51, (byte) ((buffer.getByte(offset + 51) & ~0x8) | (in.srq ? 0x8 : 0)));
        buffer.putByte(offset + 51, (byte) ((buffer.getByte(offset + 51) & ~0x7) | (in.extendedTransportType & 0x7)));
        buffer.putShort(offset + 52, (short) in.primaryLocalPortLid, BIG_ENDIAN);
        buffer.putShort(offset + 54, (short) in.primaryRemotePortLid, BIG_ENDIAN);
        buffer.putLong(offset + 56, in.primaryLocalPortGid.subnetPrefix, BIG_ENDIAN);
        buffer.putLong(offset + 64, in.primaryLocalPortGid.interfaceId, BIG_ENDIAN);
        buffer.putLong(offset + 72, in.primaryRemotePortGid.subnetPrefix, BIG_ENDIAN);
        buffer.putLong(offset + 80, in.primaryRemotePortGid.interfaceId, BIG_ENDIAN);
        buffer.putInt(
                offset + 88,
                (buffer.getInt(offset + 88, BIG_ENDIAN) & ~0xFFFFF000) | (in.primaryFlowLabel << 12),
                BIG_ENDIAN);
        buffer.putByte(offset + 91, (byte) ((buffer.getByte(offset + 91) & ~0x3F) | (in.primaryPacketRateCode & 0x3F)));
        buffer.putByte(offset + 92, (byte) in.primaryTrafficClass);
        buffer.putByte(offset + 93, (byte) in.primaryHopLimit);
        buffer.putByte(offset + 94, (byte) ((buffer.getByte(offset + 94) & ~0xF0) | (in.primarySl << 4)));
        buffer.putByte(offset + 94, (byte) ((buffer.getByte(offset + 94) & ~0x8) | (in.primarySubnetLocal ? 0x8 : 0)));
        buffer.putByte(offset + 95, (byte) ((buffer.getByte(offset + 95) & ~0xF8) | (in.primaryLocalAckTimeout << 3)));
        buffer.putShort(offset + 96, (short) in.alternateLocalPortLid, BIG_ENDIAN);
        buffer.putShort(offset + 98, (short) in.alternateRemotePortLid, BIG_ENDIAN);
        buffer.putLong(offset + 100, in.alternateLocalPortGid.subnetPrefix, BIG_ENDIAN);
        buffer.putLong(offset + 108, in.alternateLocalPortGid.interfaceId, BIG_ENDIAN);
        buffer.putLong(offset + 116, in.alternateRemotePortGid.subnetPrefix, BIG_ENDIAN);
        buffer.putLong(offset + 124, in.alternateRemotePortGid.interfaceId, BIG_ENDIAN);
        buffer.putInt(
                offset + 132,
                (buffer.getInt(offset + 132, BIG_ENDIAN) & ~0xFFFFF000) | (in.alternateFlowLabel << 12),
                BIG_ENDIAN);
        buffer.putByte(
                offset + 135, (byte) ((buffer.getByte(offset + 135) & ~0x3F) | (in.alternatePacketRateCode & 0x3F)));
        buffer.putByte(offset + 136, (byte) in.alternateTrafficClass);
        buffer.putByte(offset + 137, (byte) in.alternateHopLimit);
        buffer.putByte(offset + 138, (byte) ((buffer.getByte(offset + 138) & ~0xF0) | (in.alternateSl << 4)));
        buffer.putByte(
                offset + 138, (byte) ((buffer.getByte(offset + 138) & ~0x8) | (in.alternateSubnetLocal ? 0x8 : 0)));
        buffer.putByte(
                offset + 139, (byte) ((buffer.getByte(offset + 139) & ~0xF8) | (in.alternateLocalAckTimeout << 3)));
        buffer.putByte(offset + 139, (byte) ((buffer.getByte(offset + 139) & ~0x4) | (in.sapSupported ? 0x4 : 0)));
        buffer.putBytes(offset + 140, in.privateData);
    }
}

package dev.wirefield.benchmarks.codec;

import io.kaitai.struct.KaitaiStream;

/** Kaitai's run-time bit reader, called as its generated parsers call it, but with no object a message. */
public final class KaitaiReader implements Reader {
    private final KaitaiStream stream;

    public KaitaiReader(KaitaiStream stream) {
        this.stream = stream;
    }

    @Override
    public void read(int offset, BthValues out) {
        stream.seek(offset);
        stream.alignToByte();
        out.opcodeCode = stream.readU1();
        out.solicitedEvent = stream.readBitsIntBe(1) != 0;
        out.migReq = stream.readBitsIntBe(1) != 0;
        out.padCount = (int) stream.readBitsIntBe(2);
        out.transportVersion = (int) stream.readBitsIntBe(4);
        stream.alignToByte();
        out.partitionKey = stream.readU2be();
        out.fecn = stream.readBitsIntBe(1) != 0;
        out.becn = stream.readBitsIntBe(1) != 0;
        stream.readBitsIntBe(6);
        out.destQp = (int) stream.readBitsIntBe(24);
        out.ackReq = stream.readBitsIntBe(1) != 0;
        stream.readBitsIntBe(7);
        out.psn = (int) stream.readBitsIntBe(24);
    }

    @Override
    public void read(int offset, CmReqValues out) {
        stream.seek(offset);
        stream.alignToByte();
        out.localCommId = stream.readS4be();
        stream.readU1();
        out.vendorId = (int) stream.readBitsIntBe(24);
        stream.alignToByte();
        out.serviceId = stream.readU8be();
        out.localCaGuid = stream.readU8be();
        stream.readS4be();
        out.localQKey = stream.readS4be();
        out.localQpn = (int) stream.readBitsIntBe(24);
        stream.alignToByte();
        out.responderResources = stream.readU1();
        out.localEecn = (int) stream.readBitsIntBe(24);
        stream.alignToByte();
        out.initiatorDepth = stream.readU1();
        out.remoteEecn = (int) stream.readBitsIntBe(24);
        out.remoteCmResponseTimeout = (int) stream.readBitsIntBe(5);
        out.transportServiceTypeCode = (int) stream.readBitsIntBe(2);
        out.endToEndFlowControl = stream.readBitsIntBe(1) != 0;
        out.startingPsn = (int) stream.readBitsIntBe(24);
        out.localCmResponseTimeout = (int) stream.readBitsIntBe(5);
        out.retryCount = (int) stream.readBitsIntBe(3);
        stream.alignToByte();
        out.partitionKey = stream.readU2be();
        out.pathPacketPayloadMtuCode = (int) stream.readBitsIntBe(4);
        out.rdcExists = stream.readBitsIntBe(1) != 0;
        out.rnrRetryCount = (int) stream.readBitsIntBe(3);
        out.maxCmRetries = (int) stream.readBitsIntBe(4);
        out.srq = stream.readBitsIntBe(1) != 0;
        out.extendedTransportType = (int) stream.readBitsIntBe(3);
        stream.alignToByte();
        out.primaryLocalPortLid = stream.readU2be();
        out.primaryRemotePortLid = stream.readU2be();
        out.primaryLocalPortGid.subnetPrefix = stream.readU8be();
        out.primaryLocalPortGid.interfaceId = stream.readU8be();
        out.primaryRemotePortGid.subnetPrefix = stream.readU8be();
        out.primaryRemotePortGid.interfaceId = stream.readU8be();
        out.primaryFlowLabel = (int) stream.readBitsIntBe(20);
        stream.readBitsIntBe(6);
        out.primaryPacketRateCode = (int) stream.readBitsIntBe(6);
        stream.alignToByte();
        out.primaryTrafficClass = stream.readU1();
        out.primaryHopLimit = stream.readU1();
        out.primarySl = (int) stream.readBitsIntBe(4);
        out.primarySubnetLocal = stream.readBitsIntBe(1) != 0;
        stream.readBitsIntBe(3);
        out.primaryLocalAckTimeout = (int) stream.readBitsIntBe(5);
        stream.readBitsIntBe(3);
        stream.alignToByte();
        out.alternateLocalPortLid = stream.readU2be();
        out.alternateRemotePortLid = stream.readU2be();
        out.alternateLocalPortGid.subnetPrefix = stream.readU8be();
        out.alternateLocalPortGid.interfaceId = stream.readU8be();
        out.alternateRemotePortGid.subnetPrefix = stream.readU8be();
        out.alternateRemotePortGid.interfaceId = stream.readU8be();
        out.alternateFlowLabel = (int) stream.readBitsIntBe(20);
        stream.readBitsIntBe(6);
        out.alternatePacketRateCode = (int) stream.readBitsIntBe(6);
        stream.alignToByte();
        out.alternateTrafficClass = stream.readU1();
        out.alternateHopLimit = stream.readU1();
        out.alternateSl = (int) stream.readBitsIntBe(4);
        out.alternateSubnetLocal = stream.readBitsIntBe(1) != 0;
        stream.readBitsIntBe(3);
        out.alternateLocalAckTimeout = (int) stream.readBitsIntBe(5);
        out.sapSupported = stream.readBitsIntBe(1) != 0;
        stream.readBitsIntBe(2);
        stream.alignToByte();
        out.privateData = stream.readBytes(92);
    }
}

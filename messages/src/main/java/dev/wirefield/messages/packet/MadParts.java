package dev.wirefield.messages.packet;

import dev.wirefield.messages.cm.CmApr;
import dev.wirefield.messages.cm.CmDrep;
import dev.wirefield.messages.cm.CmDreq;
import dev.wirefield.messages.cm.CmLap;
import dev.wirefield.messages.cm.CmMra;
import dev.wirefield.messages.cm.CmRej;
import dev.wirefield.messages.cm.CmRep;
import dev.wirefield.messages.cm.CmReq;
import dev.wirefield.messages.cm.CmReqFields;
import dev.wirefield.messages.cm.CmRtu;
import dev.wirefield.messages.cm.CmSidrRep;
import dev.wirefield.messages.cm.CmSidrReq;
import dev.wirefield.messages.cm.ServiceIds;
import dev.wirefield.messages.mad.ClassPortInfo;
import dev.wirefield.messages.mad.MadHeaderFields;
import dev.wirefield.messages.pm.PortCounters;
import dev.wirefield.messages.sa.McMemberRecord;
import dev.wirefield.messages.sa.PathRecord;
import dev.wirefield.messages.sm.NodeInfo;
import dev.wirefield.messages.sm.PortInfo;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** The parts of a management datagram: its class's headers, and its attribute where the catalog has that. */
final class MadParts {
    private static final int CM_ATTRIBUTE = 24;
    private static final int SA_ATTRIBUTE = 56;
    private static final int SM_ATTRIBUTE = 64;
    private static final int PM_ATTRIBUTE = 64;
    private static final int REQ_PRIVATE_DATA = 140;

    private static final HeaderChain COMMON = HeaderChain.of(Header.MAD_HEADER);

    private static final Map<Integer, Header<?>> SM_ATTRIBUTES =
            Map.of(NodeInfo.ATTRIBUTE_ID, Header.NODE_INFO, PortInfo.ATTRIBUTE_ID, Header.PORT_INFO);
    private static final Map<Integer, Header<?>> SA_ATTRIBUTES = Map.of(
            ClassPortInfo.ATTRIBUTE_ID, Header.CLASS_PORT_INFO,
            PathRecord.ATTRIBUTE_ID, Header.PATH_RECORD,
            McMemberRecord.ATTRIBUTE_ID, Header.MC_MEMBER_RECORD);
    private static final Map<Integer, Header<?>> PM_ATTRIBUTES =
            Map.of(ClassPortInfo.ATTRIBUTE_ID, Header.CLASS_PORT_INFO, PortCounters.ATTRIBUTE_ID, Header.PORT_COUNTERS);
    private static final Map<Integer, Header<?>> CM_ATTRIBUTES = Map.ofEntries(
            Map.entry(CmReq.ATTRIBUTE_ID, Header.CM_REQ),
            Map.entry(CmMra.ATTRIBUTE_ID, Header.CM_MRA),
            Map.entry(CmRej.ATTRIBUTE_ID, Header.CM_REJ),
            Map.entry(CmRep.ATTRIBUTE_ID, Header.CM_REP),
            Map.entry(CmRtu.ATTRIBUTE_ID, Header.CM_RTU),
            Map.entry(CmDreq.ATTRIBUTE_ID, Header.CM_DREQ),
            Map.entry(CmDrep.ATTRIBUTE_ID, Header.CM_DREP),
            Map.entry(CmSidrReq.ATTRIBUTE_ID, Header.CM_SIDR_REQ),
            Map.entry(CmSidrRep.ATTRIBUTE_ID, Header.CM_SIDR_REP),
            Map.entry(CmLap.ATTRIBUTE_ID, Header.CM_LAP),
            Map.entry(CmApr.ATTRIBUTE_ID, Header.CM_APR));

    private static final MadClass LID_ROUTED =
            new MadClass(COMMON.with(Header.SMP_LID_ROUTED, 0), SM_ATTRIBUTE, SM_ATTRIBUTES);
    private static final MadClass DIRECTED_ROUTE =
            new MadClass(COMMON.with(Header.SMP_DIRECTED_ROUTE, 0), SM_ATTRIBUTE, SM_ATTRIBUTES);
    private static final MadClass SA =
            new MadClass(COMMON.then(Header.RMPP_HEADER).then(Header.SA_HEADER), SA_ATTRIBUTE, SA_ATTRIBUTES);
    private static final MadClass PM = new MadClass(COMMON, PM_ATTRIBUTE, PM_ATTRIBUTES);
    private static final MadClass CM = new MadClass(COMMON, CM_ATTRIBUTE, CM_ATTRIBUTES);
    private static final HeaderChain REQ_FOR_IP =
            CM.partsWith(CmReq.ATTRIBUTE_ID).with(Header.CM_IP_HEADER, CM_ATTRIBUTE + REQ_PRIVATE_DATA);

    private MadParts() {}

    /** Returns the parts of the whole datagram that starts at {@code mad}. */
    static HeaderChain of(ByteBuffer packet, int mad) {
        int attributeId = MadHeaderFields.attributeId(packet, mad);
        return switch (MadHeaderFields.mgmtClass(packet, mad)) {
            case SUBNET_LID_ROUTED -> LID_ROUTED.partsWith(attributeId);
            case SUBNET_DIRECTED_ROUTE -> DIRECTED_ROUTE.partsWith(attributeId);
            case SUBNET_ADMINISTRATION -> SA.partsWith(attributeId);
            case PERFORMANCE -> PM.partsWith(attributeId);
            case COMMUNICATION ->
                attributeId == CmReq.ATTRIBUTE_ID && ServiceIds.isIp(CmReqFields.serviceId(packet, mad + CM_ATTRIBUTE))
                        ? REQ_FOR_IP
                        : CM.partsWith(attributeId);
            default -> COMMON;
        };
    }

    private static final class MadClass {
        private final HeaderChain headers;
        private final Map<Integer, HeaderChain> byAttributeId = new HashMap<>();

        MadClass(HeaderChain headers, int attributeOffset, Map<Integer, Header<?>> attributes) {
            this.headers = headers;
            attributes.forEach((id, attribute) -> byAttributeId.put(id, headers.with(attribute, attributeOffset)));
        }

        HeaderChain partsWith(int attributeId) {
            return byAttributeId.getOrDefault(attributeId, headers);
        }
    }
}

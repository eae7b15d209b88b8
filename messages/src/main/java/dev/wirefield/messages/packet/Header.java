package dev.wirefield.messages.packet;

import dev.wirefield.messages.cm.CmApr;
import dev.wirefield.messages.cm.CmAprAccessor;
import dev.wirefield.messages.cm.CmDrep;
import dev.wirefield.messages.cm.CmDrepAccessor;
import dev.wirefield.messages.cm.CmDreq;
import dev.wirefield.messages.cm.CmDreqAccessor;
import dev.wirefield.messages.cm.CmIpHeader;
import dev.wirefield.messages.cm.CmIpHeaderAccessor;
import dev.wirefield.messages.cm.CmLap;
import dev.wirefield.messages.cm.CmLapAccessor;
import dev.wirefield.messages.cm.CmMra;
import dev.wirefield.messages.cm.CmMraAccessor;
import dev.wirefield.messages.cm.CmRej;
import dev.wirefield.messages.cm.CmRejAccessor;
import dev.wirefield.messages.cm.CmRep;
import dev.wirefield.messages.cm.CmRepAccessor;
import dev.wirefield.messages.cm.CmReq;
import dev.wirefield.messages.cm.CmReqAccessor;
import dev.wirefield.messages.cm.CmRtu;
import dev.wirefield.messages.cm.CmRtuAccessor;
import dev.wirefield.messages.cm.CmSidrRep;
import dev.wirefield.messages.cm.CmSidrRepAccessor;
import dev.wirefield.messages.cm.CmSidrReq;
import dev.wirefield.messages.cm.CmSidrReqAccessor;
import dev.wirefield.messages.ethernet.Ethernet;
import dev.wirefield.messages.ethernet.EthernetAccessor;
import dev.wirefield.messages.ethernet.Ipv4;
import dev.wirefield.messages.ethernet.Ipv4Accessor;
import dev.wirefield.messages.ethernet.Ipv6;
import dev.wirefield.messages.ethernet.Ipv6Accessor;
import dev.wirefield.messages.ethernet.Udp;
import dev.wirefield.messages.ethernet.UdpAccessor;
import dev.wirefield.messages.ethernet.VlanTag;
import dev.wirefield.messages.ethernet.VlanTagAccessor;
import dev.wirefield.messages.link.Lrh;
import dev.wirefield.messages.link.LrhAccessor;
import dev.wirefield.messages.mad.ClassPortInfo;
import dev.wirefield.messages.mad.ClassPortInfoAccessor;
import dev.wirefield.messages.mad.MadHeader;
import dev.wirefield.messages.mad.MadHeaderAccessor;
import dev.wirefield.messages.mad.RmppHeader;
import dev.wirefield.messages.mad.RmppHeaderAccessor;
import dev.wirefield.messages.network.Grh;
import dev.wirefield.messages.network.GrhAccessor;
import dev.wirefield.messages.pm.PortCounters;
import dev.wirefield.messages.pm.PortCountersAccessor;
import dev.wirefield.messages.sa.McMemberRecord;
import dev.wirefield.messages.sa.McMemberRecordAccessor;
import dev.wirefield.messages.sa.PathRecord;
import dev.wirefield.messages.sa.PathRecordAccessor;
import dev.wirefield.messages.sa.SaHeader;
import dev.wirefield.messages.sa.SaHeaderAccessor;
import dev.wirefield.messages.sm.NodeInfo;
import dev.wirefield.messages.sm.NodeInfoAccessor;
import dev.wirefield.messages.sm.PortInfo;
import dev.wirefield.messages.sm.PortInfoAccessor;
import dev.wirefield.messages.sm.SmpDirectedRoute;
import dev.wirefield.messages.sm.SmpDirectedRouteAccessor;
import dev.wirefield.messages.sm.SmpLidRouted;
import dev.wirefield.messages.sm.SmpLidRoutedAccessor;
import dev.wirefield.messages.transport.Aeth;
import dev.wirefield.messages.transport.AethAccessor;
import dev.wirefield.messages.transport.AtomicAckEth;
import dev.wirefield.messages.transport.AtomicAckEthAccessor;
import dev.wirefield.messages.transport.AtomicEth;
import dev.wirefield.messages.transport.AtomicEthAccessor;
import dev.wirefield.messages.transport.Bth;
import dev.wirefield.messages.transport.BthAccessor;
import dev.wirefield.messages.transport.Deth;
import dev.wirefield.messages.transport.DethAccessor;
import dev.wirefield.messages.transport.Ieth;
import dev.wirefield.messages.transport.IethAccessor;
import dev.wirefield.messages.transport.ImmDt;
import dev.wirefield.messages.transport.ImmDtAccessor;
import dev.wirefield.messages.transport.Rdeth;
import dev.wirefield.messages.transport.RdethAccessor;
import dev.wirefield.messages.transport.Reth;
import dev.wirefield.messages.transport.RethAccessor;
import dev.wirefield.messages.transport.Xrceth;
import dev.wirefield.messages.transport.XrcethAccessor;
import java.nio.ByteBuffer;
import java.util.function.Function;

/** A layout that a packet may hold, with what it takes to find it and to show it. */
record Header<A>(Class<?> layout, int size, View<A> view, Function<A, String> dump) {
    static final Header<EthernetAccessor> ETHERNET =
            new Header<>(Ethernet.class, EthernetAccessor.SIZE, EthernetAccessor::wrap, EthernetAccessor::toDump);
    static final Header<VlanTagAccessor> VLAN_TAG =
            new Header<>(VlanTag.class, VlanTagAccessor.SIZE, VlanTagAccessor::wrap, VlanTagAccessor::toDump);
    static final Header<Ipv4Accessor> IPV4 =
            new Header<>(Ipv4.class, Ipv4Accessor.SIZE, Ipv4Accessor::wrap, Ipv4Accessor::toDump);
    static final Header<Ipv6Accessor> IPV6 =
            new Header<>(Ipv6.class, Ipv6Accessor.SIZE, Ipv6Accessor::wrap, Ipv6Accessor::toDump);
    static final Header<UdpAccessor> UDP =
            new Header<>(Udp.class, UdpAccessor.SIZE, UdpAccessor::wrap, UdpAccessor::toDump);
    static final Header<LrhAccessor> LRH =
            new Header<>(Lrh.class, LrhAccessor.SIZE, LrhAccessor::wrap, LrhAccessor::toDump);
    static final Header<GrhAccessor> GRH =
            new Header<>(Grh.class, GrhAccessor.SIZE, GrhAccessor::wrap, GrhAccessor::toDump);
    static final Header<BthAccessor> BTH =
            new Header<>(Bth.class, BthAccessor.SIZE, BthAccessor::wrap, BthAccessor::toDump);
    static final Header<RdethAccessor> RDETH =
            new Header<>(Rdeth.class, RdethAccessor.SIZE, RdethAccessor::wrap, RdethAccessor::toDump);
    static final Header<DethAccessor> DETH =
            new Header<>(Deth.class, DethAccessor.SIZE, DethAccessor::wrap, DethAccessor::toDump);
    static final Header<XrcethAccessor> XRCETH =
            new Header<>(Xrceth.class, XrcethAccessor.SIZE, XrcethAccessor::wrap, XrcethAccessor::toDump);
    static final Header<RethAccessor> RETH =
            new Header<>(Reth.class, RethAccessor.SIZE, RethAccessor::wrap, RethAccessor::toDump);
    static final Header<AtomicEthAccessor> ATOMIC_ETH =
            new Header<>(AtomicEth.class, AtomicEthAccessor.SIZE, AtomicEthAccessor::wrap, AtomicEthAccessor::toDump);
    static final Header<AethAccessor> AETH =
            new Header<>(Aeth.class, AethAccessor.SIZE, AethAccessor::wrap, AethAccessor::toDump);
    static final Header<AtomicAckEthAccessor> ATOMIC_ACK_ETH = new Header<>(
            AtomicAckEth.class, AtomicAckEthAccessor.SIZE, AtomicAckEthAccessor::wrap, AtomicAckEthAccessor::toDump);
    static final Header<ImmDtAccessor> IMM_DT =
            new Header<>(ImmDt.class, ImmDtAccessor.SIZE, ImmDtAccessor::wrap, ImmDtAccessor::toDump);
    static final Header<IethAccessor> IETH =
            new Header<>(Ieth.class, IethAccessor.SIZE, IethAccessor::wrap, IethAccessor::toDump);
    static final Header<MadHeaderAccessor> MAD_HEADER =
            new Header<>(MadHeader.class, MadHeaderAccessor.SIZE, MadHeaderAccessor::wrap, MadHeaderAccessor::toDump);
    static final Header<RmppHeaderAccessor> RMPP_HEADER = new Header<>(
            RmppHeader.class, RmppHeaderAccessor.SIZE, RmppHeaderAccessor::wrap, RmppHeaderAccessor::toDump);
    static final Header<SaHeaderAccessor> SA_HEADER =
            new Header<>(SaHeader.class, SaHeaderAccessor.SIZE, SaHeaderAccessor::wrap, SaHeaderAccessor::toDump);
    static final Header<SmpLidRoutedAccessor> SMP_LID_ROUTED = new Header<>(
            SmpLidRouted.class, SmpLidRoutedAccessor.SIZE, SmpLidRoutedAccessor::wrap, SmpLidRoutedAccessor::toDump);
    static final Header<SmpDirectedRouteAccessor> SMP_DIRECTED_ROUTE = new Header<>(
            SmpDirectedRoute.class,
            SmpDirectedRouteAccessor.SIZE,
            SmpDirectedRouteAccessor::wrap,
            SmpDirectedRouteAccessor::toDump);
    static final Header<ClassPortInfoAccessor> CLASS_PORT_INFO = new Header<>(
            ClassPortInfo.class,
            ClassPortInfoAccessor.SIZE,
            ClassPortInfoAccessor::wrap,
            ClassPortInfoAccessor::toDump);
    static final Header<NodeInfoAccessor> NODE_INFO =
            new Header<>(NodeInfo.class, NodeInfoAccessor.SIZE, NodeInfoAccessor::wrap, NodeInfoAccessor::toDump);
    static final Header<PortInfoAccessor> PORT_INFO =
            new Header<>(PortInfo.class, PortInfoAccessor.SIZE, PortInfoAccessor::wrap, PortInfoAccessor::toDump);
    static final Header<PathRecordAccessor> PATH_RECORD = new Header<>(
            PathRecord.class, PathRecordAccessor.SIZE, PathRecordAccessor::wrap, PathRecordAccessor::toDump);
    static final Header<McMemberRecordAccessor> MC_MEMBER_RECORD = new Header<>(
            McMemberRecord.class,
            McMemberRecordAccessor.SIZE,
            McMemberRecordAccessor::wrap,
            McMemberRecordAccessor::toDump);
    static final Header<PortCountersAccessor> PORT_COUNTERS = new Header<>(
            PortCounters.class, PortCountersAccessor.SIZE, PortCountersAccessor::wrap, PortCountersAccessor::toDump);
    static final Header<CmReqAccessor> CM_REQ =
            new Header<>(CmReq.class, CmReqAccessor.SIZE, CmReqAccessor::wrap, CmReqAccessor::toDump);
    static final Header<CmMraAccessor> CM_MRA =
            new Header<>(CmMra.class, CmMraAccessor.SIZE, CmMraAccessor::wrap, CmMraAccessor::toDump);
    static final Header<CmRejAccessor> CM_REJ =
            new Header<>(CmRej.class, CmRejAccessor.SIZE, CmRejAccessor::wrap, CmRejAccessor::toDump);
    static final Header<CmRepAccessor> CM_REP =
            new Header<>(CmRep.class, CmRepAccessor.SIZE, CmRepAccessor::wrap, CmRepAccessor::toDump);
    static final Header<CmRtuAccessor> CM_RTU =
            new Header<>(CmRtu.class, CmRtuAccessor.SIZE, CmRtuAccessor::wrap, CmRtuAccessor::toDump);
    static final Header<CmDreqAccessor> CM_DREQ =
            new Header<>(CmDreq.class, CmDreqAccessor.SIZE, CmDreqAccessor::wrap, CmDreqAccessor::toDump);
    static final Header<CmDrepAccessor> CM_DREP =
            new Header<>(CmDrep.class, CmDrepAccessor.SIZE, CmDrepAccessor::wrap, CmDrepAccessor::toDump);
    static final Header<CmSidrReqAccessor> CM_SIDR_REQ =
            new Header<>(CmSidrReq.class, CmSidrReqAccessor.SIZE, CmSidrReqAccessor::wrap, CmSidrReqAccessor::toDump);
    static final Header<CmSidrRepAccessor> CM_SIDR_REP =
            new Header<>(CmSidrRep.class, CmSidrRepAccessor.SIZE, CmSidrRepAccessor::wrap, CmSidrRepAccessor::toDump);
    static final Header<CmLapAccessor> CM_LAP =
            new Header<>(CmLap.class, CmLapAccessor.SIZE, CmLapAccessor::wrap, CmLapAccessor::toDump);
    static final Header<CmAprAccessor> CM_APR =
            new Header<>(CmApr.class, CmAprAccessor.SIZE, CmAprAccessor::wrap, CmAprAccessor::toDump);
    static final Header<CmIpHeaderAccessor> CM_IP_HEADER = new Header<>(
            CmIpHeader.class, CmIpHeaderAccessor.SIZE, CmIpHeaderAccessor::wrap, CmIpHeaderAccessor::toDump);

    interface View<A> {
        A wrap(ByteBuffer packet, int offset);
    }

    String name() {
        return layout.getSimpleName();
    }

    String dumpAt(ByteBuffer packet, int offset) {
        return dump.apply(view.wrap(packet, offset));
    }
}

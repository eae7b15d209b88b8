package dev.wirefield.messages.network;

import dev.wirefield.messages.ethernet.Ipv4Accessor;
import dev.wirefield.messages.ethernet.Ipv4Checksum;
import dev.wirefield.messages.ethernet.Udp;
import dev.wirefield.messages.link.LinkLayer;
import java.util.OptionalInt;

/** Tells which header a received datagram's {@link GrhArea} holds, as Linux does, and reads its addresses. */
public final class GrhAreas {
    private static final int WORDS_WITHOUT_OPTIONS = 5;

    private GrhAreas() {}

    /** Returns 4 for an IPv4 header, 6 for an IPv6 or global route header, and nothing if the area holds neither. */
    public static OptionalInt headerVersion(GrhAreaAccessor area) {
        Ipv4Accessor ipv4 = area.ipv4();
        if (area.grh().ipVersion() != 6) {
            return ipv4.version() == 4 ? OptionalInt.of(4) : OptionalInt.empty();
        }
        // The bytes before an IPv4 header may start with a 6 by chance, so its checksum decides.
        boolean isIpv4 =
                ipv4.ihl() == WORDS_WITHOUT_OPTIONS && ipv4.headerChecksum() == Ipv4Checksum.of(ipv4.toByteArray(), 0);
        return OptionalInt.of(isIpv4 ? 4 : 6);
    }

    /**
     * Returns the network that the datagram came over, given the kind of port that received it.
     *
     * @throws IllegalArgumentException if the port is an Ethernet one and the area holds no header
     */
    public static NetworkType networkType(GrhAreaAccessor area, LinkLayer port) {
        if (port == LinkLayer.INFINIBAND) {
            return NetworkType.INFINIBAND;
        }
        if (headerVersion(area).orElseThrow(() -> noHeader(area)) == 4) {
            return NetworkType.ROCE_V2_IPV4;
        }
        return area.grh().nextHeader() == Udp.PROTOCOL ? NetworkType.ROCE_V2_IPV6 : NetworkType.ROCE_V1;
    }

    /** Returns a copy of the sender's GID; an IPv4 address is mapped to {@code ::ffff:a.b.c.d}. */
    public static GidAccessor sourceGid(GrhArea area, NetworkType network) {
        return network == NetworkType.ROCE_V2_IPV4
                ? Gids.ofIpv4(area.ipv4().source())
                : GidAccessor.allocate().setAll(area.grh().sgid());
    }

    /** Returns a copy of the destination's GID; an IPv4 address is mapped to {@code ::ffff:a.b.c.d}. */
    public static GidAccessor destinationGid(GrhArea area, NetworkType network) {
        return network == NetworkType.ROCE_V2_IPV4
                ? Gids.ofIpv4(area.ipv4().destination())
                : GidAccessor.allocate().setAll(area.grh().dgid());
    }

    private static IllegalArgumentException noHeader(GrhArea area) {
        return new IllegalArgumentException("The GRH area holds no header: the version at byte 0 is "
                + area.grh().ipVersion() + ", not 6, and the one at byte 20 is "
                + area.ipv4().version() + ", not 4");
    }
}

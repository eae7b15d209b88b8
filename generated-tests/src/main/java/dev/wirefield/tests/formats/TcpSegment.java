package dev.wirefield.tests.formats;

import java.nio.ByteBuffer;

/** Views of a TCP segment's parts. Layouts have a fixed size, so plain code finds what lies between and after them. */
public record TcpSegment(TcpHeaderAccessor header, ByteBuffer options, ByteBuffer payload) {
    /** Finds the segment in the IPv4 datagram that fills {@code packet} from index 0. Nothing is copied. */
    public static TcpSegment in(ByteBuffer packet) {
        Ipv4Header ip = Ipv4HeaderAccessor.wrap(packet, 0).checkConstants();
        if (ip.protocol() != Ipv4Header.Protocol.TCP || ip.moreFragments() || ip.fragmentOffset() != 0) {
            throw new IllegalArgumentException("Not a whole TCP segment: " + ip);
        }
        ByteBuffer segment = between(packet, ip.headerLength(), ip.totalLength(), Ipv4HeaderAccessor.SIZE);
        TcpHeaderAccessor tcp = TcpHeaderAccessor.wrap(segment);
        ByteBuffer payload = between(segment, tcp.dataOffset(), segment.limit(), TcpHeaderAccessor.SIZE);
        ByteBuffer options = segment.slice(TcpHeaderAccessor.SIZE, tcp.dataOffset() - TcpHeaderAccessor.SIZE);
        return new TcpSegment(tcp, options, payload);
    }

    /** Both lengths come from the wire, so neither is trusted. */
    private static ByteBuffer between(ByteBuffer bytes, int headerEnd, int end, int fixedSize) {
        if (headerEnd < fixedSize || headerEnd > end || end > bytes.limit()) {
            throw new IllegalArgumentException(
                    "A header of " + headerEnd + " bytes in a packet of " + end + ", with " + bytes.limit() + " there");
        }
        return bytes.slice(headerEnd, end - headerEnd);
    }
}

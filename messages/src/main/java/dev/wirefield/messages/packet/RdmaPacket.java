package dev.wirefield.messages.packet;

import dev.wirefield.messages.internal.IcrcAccessor;
import dev.wirefield.messages.internal.IcrcFields;
import dev.wirefield.messages.internal.VcrcFields;
import dev.wirefield.messages.mad.Mad;
import dev.wirefield.messages.mad.MadAccessor;
import dev.wirefield.messages.network.NetworkType;
import dev.wirefield.messages.transport.Bth;
import dev.wirefield.messages.transport.BthAccessor;
import dev.wirefield.messages.transport.BthFields;
import dev.wirefield.messages.transport.Opcode;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A native InfiniBand or RoCE packet, as a live view of the caller's bytes.
 *
 * <pre>{@code
 * RdmaPacket packet = RdmaPacket.parseEthernet(frame).orElseThrow();
 * packet.reth().ifPresent(reth -> reth.setRKey(newKey));
 * packet.updateCrcs();
 * }</pre>
 *
 * <p>Parsing fixes where the headers lie: parse again after changing a length, the opcode, or anything else that moves
 * them. A buffer's position, limit and byte order are never changed, and do not matter afterwards.
 */
public final class RdmaPacket extends PacketHeaders {
    private final ByteBuffer bytes;
    private final Envelope envelope;
    private final HeaderChain transport;
    private final HeaderChain mad;
    private final int payloadLength;

    private RdmaPacket(ByteBuffer bytes, Envelope envelope) {
        this.bytes = bytes;
        this.envelope = envelope;
        int bth = envelope.bth();
        if (bth + BthAccessor.SIZE > envelope.icrc()) {
            throw noRoom(HeaderChain.of(Header.BTH));
        }
        transport = TransportHeaders.of(BthFields.opcodeRaw(bytes, bth));
        payloadLength = envelope.icrc() - BthFields.padCount(bytes, bth) - payloadOffset();
        if (payloadLength < 0) {
            throw noRoom(transport);
        }
        mad = carriesMad() ? madParts() : HeaderChain.EMPTY;
    }

    /**
     * Parses a packet that starts with a local route header, and has its VCRC.
     *
     * @return nothing for a raw packet, or one cut inside that header
     * @throws MalformedPacketException if it is RDMA, but is cut short or contradicts itself
     */
    public static Optional<RdmaPacket> parseInfiniBand(byte[] packet) {
        ByteBuffer bytes = ByteBuffer.wrap(packet);
        return of(bytes, Envelopes.ofInfiniBand(bytes));
    }

    /** Parses the bytes from the buffer's position to its limit, as {@link #parseInfiniBand(byte[])} does. */
    public static Optional<RdmaPacket> parseInfiniBand(ByteBuffer packet) {
        ByteBuffer bytes = packet.slice();
        return of(bytes, Envelopes.ofInfiniBand(bytes));
    }

    /**
     * Parses an Ethernet frame that carries RoCE v1 or v2. Padding or a frame check sequence may follow the packet.
     *
     * @return nothing for other traffic, for an IP fragment, or for a frame cut before its kind can be told
     * @throws MalformedPacketException if it is RoCE, but is cut short or contradicts itself
     */
    public static Optional<RdmaPacket> parseEthernet(byte[] frame) {
        ByteBuffer bytes = ByteBuffer.wrap(frame);
        return of(bytes, Envelopes.ofEthernet(bytes));
    }

    /** Parses the bytes from the buffer's position to its limit, as {@link #parseEthernet(byte[])} does. */
    public static Optional<RdmaPacket> parseEthernet(ByteBuffer frame) {
        ByteBuffer bytes = frame.slice();
        return of(bytes, Envelopes.ofEthernet(bytes));
    }

    /** Returns the network that carries the packet. */
    public NetworkType networkType() {
        return envelope.type();
    }

    /** Returns the base transport header, as a live view. */
    public BthAccessor bth() {
        return BthAccessor.wrap(bytes, envelope.bth());
    }

    /** Returns where the first header of a layout, such as {@code Reth.class}, lies from the packet's start. */
    public OptionalInt offsetOf(Class<?> layout) {
        int offset = locate(Objects.requireNonNull(layout, "layout"));
        return offset == Placed.ABSENT ? OptionalInt.empty() : OptionalInt.of(offset);
    }

    /** Returns a live view of what follows the transport headers, without the pad. A management datagram is payload. */
    public ByteBuffer payload() {
        return bytes.slice(payloadOffset(), payloadLength);
    }

    /** Returns whether the invariant CRC agrees with the bytes as they are now. */
    public boolean hasValidIcrc() {
        return InvariantCrc.of(bytes, envelope) == IcrcFields.value(bytes, envelope.icrc());
    }

    /** Returns whether the variant CRC agrees with the bytes as they are now; true for RoCE, which has none. */
    public boolean hasValidVcrc() {
        return !envelope.isNative() || VariantCrc.of(bytes, envelope.end()) == VcrcFields.value(bytes, envelope.end());
    }

    /**
     * Writes the ICRC, and the VCRC of a native packet. The IPv4 and UDP checksums and Ethernet's frame check sequence
     * stay as they are.
     *
     * @return this packet
     * @throws java.nio.ReadOnlyBufferException if the packet was parsed from a read-only buffer
     */
    public RdmaPacket updateCrcs() {
        IcrcFields.setValue(bytes, envelope.icrc(), InvariantCrc.of(bytes, envelope));
        if (envelope.isNative()) {
            VcrcFields.setValue(bytes, envelope.end(), VariantCrc.of(bytes, envelope.end()));
        }
        return this;
    }

    /** Returns a summary, a line for each header, and the verdict on the CRCs. For people: not a stable format. */
    @Override
    public String toString() {
        return PacketText.lines(this, bytes, envelope);
    }

    /** Returns what {@link #toString} does, with a table for each header, and the payload in hex. */
    public String toDump() {
        return PacketText.tables(this, bytes, envelope);
    }

    @Override
    <A> Optional<A> find(Header<A> header) {
        int offset = locate(header.layout());
        return offset == Placed.ABSENT
                ? Optional.empty()
                : Optional.of(header.view().wrap(bytes, offset));
    }

    List<Placed> headers() {
        return Stream.of(envelope.headers(), transport.placedAt(envelope.bth()), mad.placedAt(payloadOffset()))
                .flatMap(List::stream)
                .toList();
    }

    private static Optional<RdmaPacket> of(ByteBuffer bytes, @Nullable Envelope envelope) {
        return envelope == null ? Optional.empty() : Optional.of(new RdmaPacket(bytes, envelope));
    }

    private int locate(Class<?> layout) {
        int offset = transport.offsetOf(layout, envelope.bth());
        if (offset == Placed.ABSENT) {
            offset = mad.offsetOf(layout, payloadOffset());
        }
        return offset == Placed.ABSENT ? envelope.offsetOf(layout) : offset;
    }

    private int payloadOffset() {
        return envelope.bth() + transport.length();
    }

    private boolean carriesMad() {
        return BthFields.opcode(bytes, envelope.bth()) == Opcode.UD_SEND_ONLY
                && BthFields.destQp(bytes, envelope.bth()) <= Mad.GENERAL_SERVICES_QP;
    }

    private HeaderChain madParts() {
        if (payloadLength < MadAccessor.SIZE) {
            throw new MalformedPacketException(
                    Mad.class,
                    payloadOffset(),
                    "a send to queue pair 0 or 1 carries 256 bytes, but the payload has " + payloadLength);
        }
        return MadParts.of(bytes, payloadOffset());
    }

    /** Blames the first header that runs into the ICRC, or else the pad. */
    private MalformedPacketException noRoom(HeaderChain headers) {
        for (Placed placed : headers.placedAt(envelope.bth())) {
            if (placed.end() > envelope.icrc()) {
                return new MalformedPacketException(
                        placed.header().layout(),
                        placed.offset(),
                        "with the ICRC it needs a packet of " + (placed.end() + IcrcAccessor.SIZE)
                                + " bytes, but the length field ends it at " + envelope.end());
            }
        }
        return new MalformedPacketException(
                Bth.class,
                envelope.bth(),
                "padCount is " + BthFields.padCount(bytes, envelope.bth()) + ", but only "
                        + (envelope.icrc() - payloadOffset()) + " bytes lie between the headers and the ICRC");
    }
}

package dev.wirefield.messages.packet;

/** Says that a packet is RDMA, but is cut short or contradicts itself. The message names the header and the reason. */
public final class MalformedPacketException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MalformedPacketException(Class<?> header, int offset, String reason) {
        super(header.getSimpleName() + " at byte " + offset + ": " + reason);
    }
}

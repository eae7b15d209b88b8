package dev.wirefield.messages.packet;

/** A header and where it starts. */
record Placed(Header<?> header, int offset) {
    /** The offset of a header that is not there. */
    static final int ABSENT = -1;

    int end() {
        return offset + header.size();
    }
}

package dev.wirefield.messages.packet;

import java.util.Arrays;
import java.util.List;

/** Headers at fixed distances from one starting point. A chain is built once, and shared by all packets. */
final class HeaderChain {
    static final HeaderChain EMPTY = new HeaderChain(new Placed[0], 0);

    private final Placed[] headers;
    private final int length;

    private HeaderChain(Placed[] headers, int length) {
        this.headers = headers;
        this.length = length;
    }

    static HeaderChain of(Header<?> header) {
        return EMPTY.then(header);
    }

    HeaderChain then(Header<?> header) {
        return with(header, length);
    }

    HeaderChain then(HeaderChain next) {
        HeaderChain chain = this;
        for (Placed placed : next.headers) {
            chain = chain.with(placed.header(), length + placed.offset());
        }
        return chain;
    }

    HeaderChain with(Header<?> header, int offset) {
        Placed[] longer = Arrays.copyOf(headers, headers.length + 1);
        longer[headers.length] = new Placed(header, offset);
        return new HeaderChain(longer, Math.max(length, offset + header.size()));
    }

    int length() {
        return length;
    }

    /** Returns the layout's offset in a packet where the chain begins at {@code start}, or {@link Placed#ABSENT}. */
    int offsetOf(Class<?> layout, int start) {
        for (Placed placed : headers) {
            if (placed.header().layout() == layout) {
                return start + placed.offset();
            }
        }
        return Placed.ABSENT;
    }

    List<Placed> placedAt(int start) {
        return Arrays.stream(headers)
                .map(placed -> new Placed(placed.header(), start + placed.offset()))
                .toList();
    }
}

package dev.wirefield.processor.plan;

import dev.wirefield.processor.model.Order;
import dev.wirefield.processor.model.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One load or store: 1, 2, 4 or 8 bytes at an offset in the message. */
public record Window(int offset, int size, Order order) {
    public static final Window BYTE = new Window(0, 1, Order.BIG);

    public Window {
        // One byte has no order, and equal windows must compare equal.
        order = size == 1 ? Order.BIG : order;
    }

    /** The fewest words that copy so many bytes. They are little-endian, which most processors need not swap. */
    public static List<Window> covering(int size) {
        List<Window> words = new ArrayList<>();
        for (int done = 0; done < size; done = words.get(words.size() - 1).end()) {
            words.add(new Window(done, Math.min(Long.BYTES, Integer.highestOneBit(size - done)), Order.LITTLE));
        }
        return words;
    }

    public int bits() {
        return 8 * size;
    }

    public int end() {
        return offset + size;
    }

    /** The bits of a value that lie in this window, given the value's pieces from the most significant. */
    public List<Slice> slicesOf(List<Run> pieces) {
        List<Slice> slices = new ArrayList<>();
        int below = pieces.stream().mapToInt(Run::length).sum();
        for (Run piece : pieces) {
            below -= piece.length();
            slices.addAll(slicesOf(piece, below));
        }
        return slices;
    }

    /** The bits of one run that lie in this window; {@code below} bits of the value are less significant. */
    List<Slice> slicesOf(Run run, int below) {
        int from = Math.max(offset, run.firstByte());
        int to = Math.min(end(), run.endByte());
        List<Slice> slices = new ArrayList<>();
        int step = run.order() == order ? size : 1;
        for (int at = from; at < to; at += step) {
            Run part = run.within(at, Math.min(to, at + step));
            Run counted = part.countedIn(order).get(0);
            int shift = new Run(order, 8 * offset, bits()).bitsBelow(counted);
            slices.add(new Slice(shift, part.length(), below + run.bitsBelow(part)));
        }
        return slices;
    }

    /** The narrowest window over those bytes, aligned where it can be. It ends by {@code limit}. */
    static Optional<Window> around(int from, int to, int limit, Order order) {
        int size = Integer.highestOneBit(2 * (to - from) - 1);
        if (size > Long.BYTES || size > limit) {
            return Optional.empty();
        }
        int aligned = from - from % size;
        return Optional.of(new Window(Math.min(aligned + size >= to ? aligned : from, limit - size), size, order));
    }

    /** The fewest windows that hold those bytes and no others. */
    static List<Window> exactly(int from, int to, Order order) {
        List<Window> windows = new ArrayList<>();
        for (int at = from; at < to; ) {
            int size = Math.min(Long.BYTES, Integer.highestOneBit(to - at));
            windows.add(new Window(at, size, order));
            at += size;
        }
        return windows;
    }

    /** A window, and the parts of one value in it. */
    public record Access(Window window, List<Slice> slices) {
        public long mask() {
            return slices.stream().mapToLong(Slice::mask).reduce(0, (a, b) -> a | b);
        }

        /** Whether a store needs no load before it. */
        public boolean fillsWindow() {
            return mask() == Slice.ones(window.bits());
        }

        /** The same bits, counted in a little-endian window. Empty if a slice would have to be cut for that. */
        public Optional<Access> littleEndian() {
            if (window.order() == Order.LITTLE) {
                return Optional.of(this);
            }
            return slices.stream().allMatch(Slice::liesInOneByte)
                    ? Optional.of(new Access(
                            new Window(window.offset(), window.size(), Order.LITTLE),
                            slices.stream()
                                    .map(slice -> slice.swappedIn(window.size()))
                                    .toList()))
                    : Optional.empty();
        }
    }
}

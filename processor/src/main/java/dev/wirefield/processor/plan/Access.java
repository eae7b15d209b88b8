package dev.wirefield.processor.plan;

import java.util.List;

/** A window, and the parts of one value in it. */
public record Access(Window window, List<Slice> slices) {
    public long mask() {
        return slices.stream().mapToLong(Slice::mask).reduce(0, (a, b) -> a | b);
    }

    /** Whether a store needs no load before it. */
    public boolean fillsWindow() {
        return mask() == Slice.ones(window.bits());
    }
}

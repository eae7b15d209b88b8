package dev.wirefield.processor.plan;

/** {@code width} bits that lie {@code shift} bits up in a window, and {@code valueShift} bits up in a value. */
public record Slice(int shift, int width, int valueShift) {
    public static long ones(int count) {
        return -1L >>> (Long.SIZE - count);
    }

    /** The slice's bits in the window. */
    public long mask() {
        return ones(width) << shift;
    }
}

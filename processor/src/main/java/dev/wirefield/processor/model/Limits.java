package dev.wirefield.processor.model;

/** The largest layout that is accepted. Everything within these compiles. */
public final class Limits {
    public static final int BYTES = 1 << 20;
    public static final int DECLARATIONS = 1000;
    public static final int DEPTH = 32;

    private Limits() {}
}

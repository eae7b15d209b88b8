package dev.wirefield.processor.problem;

import java.util.Locale;

/** The stable name of a kind of problem. Each has a section in docs/errors.md. */
public enum Tag {
    LAYOUT,
    INHERITANCE,
    GETTER,
    NAME_CLASH,
    LIMIT,
    NESTING,
    UNRESOLVED,
    SIZE,
    OFFSET,
    WORD,
    BITS,
    BIT_ORDER,
    ALIGNMENT,
    LENGTH,
    OUT_OF_BOUNDS,
    REPEAT,
    OVERLAP,
    UNCOVERED,
    TYPE,
    WIDTH,
    MISPLACED,
    ENUM,
    SCALE,
    TEXT,
    CONSTANT,
    EXAMPLE_HEX,
    EXAMPLE_VALUE,
    EXAMPLE_MISMATCH,
    TESTS,
    OUTPUT,
    INTERNAL;

    public boolean isError() {
        return this != UNCOVERED;
    }

    public String label() {
        return "[wirefield:" + name().toLowerCase(Locale.ROOT).replace('_', '-') + "]";
    }
}

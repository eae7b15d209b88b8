package dev.wirefield.processor.property;

import java.util.List;

/** A random layout: its source, and what the source is meant to say. */
record Layout(String name, int size, List<Member> members, List<Location> reserved, String source) {
    /** A getter. {@code stride} is zero unless it is repeated. */
    record Member(String name, Meaning meaning, Location first, int count, int stride, boolean alias) {
        Location element(int base, int index) {
            return first.element(base, index * stride);
        }

        /** Where a nested message starts. */
        int start(int base, int index) {
            return base + first.pieces().get(0).offset() + index * stride / 8;
        }

        /** What a method takes to choose the element. */
        List<Object> subscript(int index) {
            return stride == 0 ? List.of() : List.of(index);
        }

        String setter() {
            return "setF" + name.substring(1);
        }
    }
}

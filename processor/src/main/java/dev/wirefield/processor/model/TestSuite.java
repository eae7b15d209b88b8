package dev.wirefield.processor.model;

import java.util.List;

/**
 * The tests that one {@code @RoundTripTests} asks for. They go in the trigger's package.
 *
 * @param segments whether the test sources may use {@code MemorySegment}
 */
public record TestSuite(TypeRef trigger, List<Subject> subjects, boolean segments) {
    /** A layout that the trigger's package can see, and the simple name of its test class. */
    public record Subject(Layout layout, String testName) {}
}

package dev.wirefield.processor.limits;

import static java.util.stream.Collectors.joining;

import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Declarations of a given size, each on one line. */
final class LargeSources {
    private LargeSources() {}

    static String layout(String name, int count, IntFunction<String> member) {
        return "@Message(word = 8) interface " + name + " { " + each(count, member) + " }";
    }

    /** {@code Level<depth>} has {@code depth} levels of messages inside it. */
    static String levels(int depth) {
        return "@Message interface Level0 { @Field(offset = 0) byte a(); } "
                + each(
                        depth,
                        i -> "@Message interface Level" + (i + 1)
                                + " { @Field(offset = 0) byte a(); @Field(offset = 1) Level" + i + " inner(); }");
    }

    static String each(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(joining(" "));
    }
}

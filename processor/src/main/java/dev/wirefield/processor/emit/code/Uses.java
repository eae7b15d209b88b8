package dev.wirefield.processor.emit.code;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the names that generated code uses. */
final class Uses {
    private static final Pattern PROSE = Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|/\\*(?s:.*?)\\*/|//.*");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{javaJavaIdentifierPart}+");

    private Uses() {}

    /** The identifiers outside strings and comments. */
    static Set<String> in(Object code) {
        return Set.copyOf(
                List.of(BETWEEN_WORDS.split(PROSE.matcher(code.toString()).replaceAll(""), -1)));
    }

    /** Those of {@code root}, and in turn those of whatever they name. */
    static Set<String> reachedFrom(Object root, Function<String, Stream<?>> definitions) {
        Set<String> reached = new HashSet<>();
        Deque<Object> unread = new ArrayDeque<>(List.of(root));
        while (!unread.isEmpty()) {
            in(unread.pop()).stream().filter(reached::add).flatMap(definitions).forEach(unread::push);
        }
        return reached;
    }
}

package dev.wirefield.processor.problem;

import java.util.Collection;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Wording that problems share. */
public final class Phrases {
    private static final int LONGEST_QUOTE = 80;
    private static final int LONGEST_LIST = 12;

    private Phrases() {}

    /** The user's text on one line, shortened where it is long. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]", "?") + '"';
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** The first few items, and how many more there are. */
    static String list(Stream<String> items, long count) {
        String shown = items.limit(LONGEST_LIST).collect(Collectors.joining(", "));
        return count > LONGEST_LIST ? shown + " and " + (count - LONGEST_LIST) + " more" : shown;
    }

    static String list(Collection<String> items) {
        return list(items.stream(), items.size());
    }

    static String bytes(long first, long last) {
        return first == last ? "byte " + first : "bytes " + first + " to " + last;
    }
}

package dev.wirefield.tests.docs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A fenced block that claims to be quoted from {@code source}, a path from the project's root. */
record Excerpt(String source, List<String> lines) {
    /** Says how the block departs from the file, if it does. */
    Optional<String> mismatchWith(List<String> file) {
        List<List<String>> passages = passages();
        if (passages.isEmpty()) {
            return Optional.of("the block quotes nothing");
        }
        List<String> rest = significant(file);
        for (List<String> passage : passages) {
            int start = Collections.indexOfSubList(rest, passage);
            if (start < 0) {
                return Optional.of(source + " does not go on with: " + firstStrayLine(passage, rest));
            }
            rest = rest.subList(start + passage.size(), rest.size());
        }
        return Optional.empty();
    }

    /** The runs of lines between ellipses. */
    private List<List<String>> passages() {
        List<List<String>> passages = new ArrayList<>();
        passages.add(new ArrayList<>());
        for (String line : significant(lines)) {
            if (line.equals("...") || line.equals("// ...")) {
                passages.add(new ArrayList<>());
            } else {
                passages.get(passages.size() - 1).add(line);
            }
        }
        passages.removeIf(List::isEmpty);
        return passages;
    }

    private static String firstStrayLine(List<String> passage, List<String> file) {
        int matched = 0;
        while (Collections.indexOfSubList(file, passage.subList(0, matched + 1)) >= 0) {
            matched++;
        }
        return passage.get(matched);
    }

    private static List<String> significant(List<String> lines) {
        return lines.stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.matches("(//|/\\*|<!--|#)\\s*spotless:.*"))
                .toList();
    }
}

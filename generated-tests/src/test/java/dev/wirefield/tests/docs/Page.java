package dev.wirefield.tests.docs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Markdown page, parted into its quoted blocks and the prose outside all fences. */
record Page(List<Excerpt> excerpts, List<String> prose) {
    private static final Pattern MARKER = Pattern.compile("<!--\\s*from:\\s*(\\S+)\\s*-->");
    private static final Pattern FENCE = Pattern.compile("`{3,}|~{3,}");
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)[^)]*\\)|^\\[[^]]+]:\\s+(\\S+)");

    static Page parse(List<String> lines) {
        Page page = new Page(new ArrayList<>(), new ArrayList<>());
        int next = 0;
        while (next < lines.size()) {
            Matcher marker = MARKER.matcher(lines.get(next).strip());
            boolean quoted = marker.matches();
            int first = quoted ? next + 1 : next;
            int last = endOfBlock(lines, first);
            if (quoted) {
                // A marker with no fence under it quotes nothing, which is reported.
                List<String> block = last > first ? lines.subList(first + 1, last) : List.of();
                page.excerpts.add(new Excerpt(marker.group(1), block));
            } else if (last == first) {
                page.prose.add(lines.get(next));
            }
            next = (last > first ? last : next) + 1;
        }
        return page;
    }

    /** The line that closes the fence at {@code first}, or {@code first} where none opens there. */
    private static int endOfBlock(List<String> lines, int first) {
        Matcher fence = FENCE.matcher(first < lines.size() ? lines.get(first).strip() : "");
        if (!fence.lookingAt()) {
            return first;
        }
        int last = first + 1;
        while (last < lines.size() && !lines.get(last).strip().startsWith(fence.group())) {
            last++;
        }
        return last;
    }

    List<String> relativeLinks() {
        return prose.stream()
                .flatMap(line -> LINK.matcher(line.replaceAll("`[^`]*`", "")).results())
                .map(link -> link.group(1) != null ? link.group(1) : link.group(2))
                .filter(target -> !target.matches("[a-z]+:.*"))
                .toList();
    }

    /** The headings' anchors, as GitHub forms them. */
    Set<String> anchors() {
        Set<String> anchors = new HashSet<>();
        Map<String, Integer> uses = new HashMap<>();
        for (String line : prose) {
            if (line.matches("#+ .*")) {
                String anchor = line.replaceAll("[^\\p{L}\\p{N} _-]", "")
                        .strip()
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT);
                int earlier = uses.merge(anchor, 1, Integer::sum) - 1;
                anchors.add(earlier == 0 ? anchor : anchor + "-" + earlier);
            }
        }
        return anchors;
    }
}

package dev.wirefield.processor.check;

import dev.wirefield.processor.model.declared.Site;
import dev.wirefield.processor.problem.ExampleProblems;
import dev.wirefield.processor.problem.Tag;
import java.io.ByteArrayOutputStream;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads bytes as people paste them. */
final class HexText {
    private static final String GAP = "[\\s\\p{Z}:,]";
    /** A lone digit is a byte only after {@code 0x}: elsewhere it is more likely a digit lost in copying. */
    private static final Pattern BYTE =
            Pattern.compile(GAP + "*+(?:0[xX](\\p{XDigit})(?=" + GAP + "|\\z)|(?:0[xX])?+(\\p{XDigit}{2}))");

    private static final Pattern END = Pattern.compile(GAP + "*+");

    private HexText() {}

    static byte[] parse(String text, Site site, Tag tag) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Matcher next = BYTE.matcher(text);
        int at = 0;
        while (next.region(at, text.length()).lookingAt()) {
            bytes.write(Integer.parseInt(Objects.requireNonNullElse(next.group(1), next.group(2)), 16));
            at = next.end();
        }
        if (!END.matcher(text).region(at, text.length()).matches()) {
            throw ExampleProblems.unreadableHex(
                            site,
                            tag,
                            bytes.size(),
                            text.substring(at).replaceFirst(GAP + "*+", "").strip())
                    .reject();
        }
        return bytes.toByteArray();
    }
}

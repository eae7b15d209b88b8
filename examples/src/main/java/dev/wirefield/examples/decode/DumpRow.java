package dev.wirefield.examples.decode;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads what follows a row's offset: groups of digits, and perhaps the same bytes as text. That text may itself look
 * like hex, so it is told apart by holding it against the bytes.
 */
final class DumpRow {
    private static final Pattern GROUP = Pattern.compile("\\G {0,2}(\\p{XDigit}{4}|\\p{XDigit}{2})(?= |$)");
    private static final Pattern WIDE_WORD = Pattern.compile("\\p{XDigit}{8}");
    private static final int MAX_TEXT_COLUMN = 256;

    private DumpRow() {}

    static byte[] read(String row, int line) throws BadInputException {
        if (WIDE_WORD.matcher(row).lookingAt()) {
            throw new BadInputException(line, "the byte order of these words is unknown; dump single bytes");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        List<byte[]> readings = new ArrayList<>();
        Matcher group = GROUP.matcher(row);
        while (group.find()) {
            bytes.writeBytes(HexFormat.of().parseHex(group.group(1)));
            String rest = row.substring(group.end());
            if (rest.isEmpty()) {
                readings.add(bytes.toByteArray());
            } else if (bytes.size() <= MAX_TEXT_COLUMN && isTextOf(bytes.toByteArray(), rest)) {
                if (rest.startsWith("  ")) {
                    return bytes.toByteArray();
                }
                readings.add(bytes.toByteArray());
            }
        }
        if (readings.size() > 1) {
            throw new BadInputException(line, "the row's end may be bytes or text; remove the text column");
        }
        if (readings.isEmpty()) {
            throw new BadInputException(
                    line, "the row has something that is neither hex nor the text of its bytes: " + row);
        }
        return readings.get(0);
    }

    private static boolean isTextOf(byte[] bytes, String column) {
        StringBuilder text = new StringBuilder();
        for (byte b : bytes) {
            if (b == ' ') {
                text.append("\\.?");
            } else if (b > ' ' && b <= '~') {
                text.append("[.\\x").append(HexFormat.of().toHexDigits(b)).append(']');
            } else {
                // Tools show these as a dot, or as a character beyond ASCII.
                text.append("[.\\P{ASCII}]");
            }
        }
        return column.replace(" ", "").matches(text + "|\\|" + text + "\\||>" + text + "<");
    }
}

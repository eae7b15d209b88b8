package dev.wirefield.examples.decode;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads rows that start with an offset, as Wireshark, tcpdump, xxd, hexdump -C and the kernel's log print them. */
final class HexDump {
    private static final int MAX_OFFSET = 1 << 17;

    /** An offset with a colon, which a log's prefix may precede, or a bare one before single bytes. */
    private static final Pattern FIRST_ROW = Pattern.compile("(?:.* )?(?:0x)?0{4,16}: +\\p{XDigit}{2}.*"
            + "|(?:0x)?\\p{XDigit}{4,16}(?:: +\\p{XDigit}{2}.*| +\\p{XDigit}{2}(?: .*)?)");

    private static final Pattern HOST_ORDER_ROW = Pattern.compile("0{6,7}(?: +\\p{XDigit}{4})+");
    private static final Pattern ROW = Pattern.compile("(?:0x)?(\\p{XDigit}{4,16})(?::? +(.*))?");
    private static final Pattern LOGGED_ROW = Pattern.compile(".*? (?:0x)?(\\p{XDigit}{4,16}): +(.*)");
    private static final Pattern BARE_BYTES = Pattern.compile("[\\p{XDigit} :,]+");

    private HexDump() {}

    /** Finds the dump's first row. The lines before it, such as tcpdump's summary, are not data. */
    static OptionalInt firstRow(List<String> lines) throws BadInputException {
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (HOST_ORDER_ROW.matcher(line).matches()) {
                throw new BadInputException(i, "hexdump and od swap the bytes of these words; use hexdump -C");
            }
            if (FIRST_ROW.matcher(line).matches()) {
                return OptionalInt.of(i);
            }
            if (BARE_BYTES.matcher(line).matches()) {
                break;
            }
        }
        return OptionalInt.empty();
    }

    static byte[] read(List<String> lines, int first) throws BadInputException {
        Pattern rows = ROW.matcher(lines.get(first)).matches() ? ROW : LOGGED_ROW;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] previous = {};
        boolean repeats = false;
        for (int i = first; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.isEmpty() || line.equals("*")) {
                repeats |= !line.isEmpty();
                continue;
            }
            Matcher row = rows.matcher(line);
            if (!row.matches()) {
                throw new BadInputException(i, BareHex.quote(line) + " is not a row of the dump; paste one packet");
            }
            long offset = HexFormat.fromHexDigitsToLong(row.group(1));
            while (repeats && previous.length > 0 && bytes.size() < Math.min(offset, MAX_OFFSET)) {
                bytes.writeBytes(previous);
            }
            requireOffset(offset, bytes.size(), i);
            previous = row.group(2) == null ? new byte[0] : DumpRow.read(row.group(2), i);
            bytes.writeBytes(previous);
            repeats = false;
        }
        if (repeats) {
            throw new BadInputException("the dump ends in *, without the offset that says how often its row repeats");
        }
        return bytes.toByteArray();
    }

    private static void requireOffset(long offset, int expected, int line) throws BadInputException {
        if (offset == 0 && expected > 0) {
            throw new BadInputException(line, "a second dump starts here; paste one packet");
        }
        if (offset != expected) {
            throw new BadInputException(
                    line,
                    "the offset is 0x" + Long.toHexString(offset) + ", but 0x" + Integer.toHexString(expected)
                            + " bytes come before it; paste every row, with offsets in hex");
        }
    }
}

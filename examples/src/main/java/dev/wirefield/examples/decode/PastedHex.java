package dev.wirefield.examples.decode;

import java.util.List;
import java.util.OptionalInt;

/** Reads bytes from hex in the forms that tools print. What could mean two things is refused. */
final class PastedHex {
    private PastedHex() {}

    static byte[] read(String text) throws BadInputException {
        if (text.indexOf('\0') >= 0) {
            throw new BadInputException("the input is binary or UTF-16; give hex as UTF-8 text");
        }
        // Editors add byte order marks, web pages no-break spaces, and chats code fences.
        List<String> lines = text.replace("\uFEFF", "")
                .lines()
                .map(line -> line.replaceAll("\\h", " ").strip())
                .map(line -> line.startsWith("```") ? "" : line)
                .toList();
        OptionalInt dump = HexDump.firstRow(lines);
        byte[] bytes;
        if (dump.isPresent()) {
            bytes = HexDump.read(lines, dump.getAsInt());
        } else if (SourceLiteral.isIn(lines)) {
            bytes = SourceLiteral.read(lines);
        } else {
            bytes = BareHex.read(lines);
        }
        if (bytes.length == 0) {
            throw new BadInputException("the input holds no bytes");
        }
        return bytes;
    }
}

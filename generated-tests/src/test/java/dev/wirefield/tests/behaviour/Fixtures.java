package dev.wirefield.tests.behaviour;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.RoundTripTests;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

@RoundTripTests(packages = "dev.wirefield.tests.behaviour")
final class Fixtures {
    /** Sequence 513, KELVIN, valid, level -2.5, "ab", data 01 02 03, origin (8, 9), samples 1, -2 and 3. */
    static final String READING = "A5 50 02 01 FF E7 61 62 00 00 01 02 03 07 08 09 01 FE 03 EE";

    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    private Fixtures() {}

    static ReadingAccessor reading() {
        return ReadingAccessor.wrap(bytes(READING));
    }

    static byte[] bytes(String hex) {
        return HEX.parseHex(hex);
    }

    static String hex(byte[] bytes) {
        return HEX.formatHex(bytes);
    }

    static void assertMentions(String text, String... parts) {
        int from = 0;
        for (String part : parts) {
            int at = text.indexOf(part, from);
            assertTrue(at >= 0, () -> "Expected " + List.of(parts) + ", in that order, in: " + text);
            from = at + part.length();
        }
    }

    /** The action throws {@code type}, with a message that has each of the parts. */
    static void assertRefused(Class<? extends RuntimeException> type, Executable action, String... parts) {
        String message = assertThrows(type, action).getMessage();
        for (String part : parts) {
            assertMentions(message, part);
        }
    }
}

package dev.wirefield.tests.behaviour;

import static dev.wirefield.tests.behaviour.Fixtures.assertRefused;
import static dev.wirefield.tests.behaviour.Fixtures.bytes;
import static dev.wirefield.tests.behaviour.Fixtures.hex;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wirefield.Alias;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Text;
import org.junit.jupiter.api.Test;

class TextTest {
    // spotless:off
    @Message
    interface Label {
        @Field(offset = 0, length = 4) String utf8();
        @Field(offset = 0, length = 4) @Alias @Text(charset = "ISO-8859-1", pad = ' ') String latin();
        @Field(offset = 0, length = 4) @Alias @Text(charset = "IBM037", pad = ' ') String ebcdic();
    }
    // spotless:on

    private final TextTest_LabelAccessor label = over("31 32 33 34");

    @Test
    void nulEndsTheTextAndOtherPadsAreTrimmedFromTheEnd() {
        assertEquals("a", over("61 00 62 00").utf8());
        assertEquals("", over("00 61 62 63").utf8());
        assertEquals(" a", over("20 61 20 20").latin());
        assertEquals("a\0b", over("61 00 62 20").latin());
        assertEquals("", over("20 20 20 20").latin());
        assertEquals("A", over("C1 40 40 40").ebcdic());
    }

    @Test
    void shortTextIsPaddedInItsCharset() {
        assertEquals("C3 A9 00 00", hex(label.setUtf8("é").toByteArray()));
        assertEquals("E9 20 20 20", hex(label.setLatin("é").toByteArray()));
        assertEquals("C1 F1 40 40", hex(label.setEbcdic("A1").toByteArray()));
        assertEquals("00 00 00 00", hex(label.setUtf8("").toByteArray()));
    }

    @Test
    void aPadInTheValueIsWrittenAndReadsAsPadding() {
        assertEquals("61 00 62 00", hex(label.setUtf8("a\0b").toByteArray()));
        assertEquals("a", label.utf8());
        assertEquals("a", label.setLatin("a ").latin());
    }

    @Test
    void lengthCountsBytesAndNeedsNoTerminator() {
        assertEquals("F0 9F 98 80", hex(label.setUtf8("😀").toByteArray()));
        assertEquals("😀", label.utf8());
        assertRefused(IllegalArgumentException.class, () -> label.setUtf8("abcé"), "utf8", "5", "4");
    }

    @Test
    void nothingIsReplacedOnTheWayIn() {
        assertRefused(IllegalArgumentException.class, () -> label.setUtf8("a\uD83D"), "utf8");
        assertRefused(IllegalArgumentException.class, () -> label.setLatin("€"), "latin");
        assertEquals("1234", label.utf8());
    }

    @Test
    void malformedBytesReadAsTheReplacementCharacter() {
        assertEquals("a\uFFFDb\uFFFD", over("61 FF 62 C3").utf8());
    }

    private static TextTest_LabelAccessor over(String hex) {
        return TextTest_LabelAccessor.wrap(bytes(hex));
    }
}

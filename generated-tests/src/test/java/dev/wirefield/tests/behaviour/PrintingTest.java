package dev.wirefield.tests.behaviour;

import static dev.wirefield.tests.behaviour.Fixtures.assertMentions;
import static dev.wirefield.tests.behaviour.Fixtures.reading;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Repeat;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class PrintingTest {
    // spotless:off
    @Message
    interface Bulky {
        @Field(offset = 0, length = 2000) byte[] blob();
        @Field(offset = 2000, length = 2000) String story();
        @Field(offset = 4000) @Repeat(count = 1000) short word(int index);
    }
    // spotless:on

    @Test
    void toStringGivesValuesInWireOrder() {
        assertMentions(
                reading().toString(),
                "Reading[magic=0xa5, unit=KELVIN, valid=true, sequence=513",
                "level=-2.5, name=ab, data=010203",
                "origin=Point[tag=7, x=8, y=9], sample=[1, -2, 3]]");
    }

    @Test
    void anUnnamedCodeShowsItsNumber() {
        assertMentions(reading().setUnitRaw(6).toString(), "unit=OTHER", "6", ", valid");
    }

    @Test
    void aDumpHasARowAField() {
        String dump = reading().toDump();

        assertMentions(row(dump, "unit"), "1", "7:5", "unit", "KELVIN", "0x2");
        assertMentions(row(dump, "sequence"), "2", "sequence", "513", "201");
        assertMentions(row(dump, "level"), "4", "level", "-2.5", "0xffe7");
        assertMentions(dump, "magic", "unit", "valid", "sequence", "level", "name", "data", "origin", "sample");
    }

    @Test
    void controlCharactersFromTheWireDoNotReachALog() {
        ReadingAccessor reading = reading().setName("\n\033\r");

        assertTrue(reading.toString().chars().noneMatch(Character::isISOControl), reading.toString());
        assertEquals(
                reading().toDump().lines().count(), reading.toDump().lines().count());
    }

    @Test
    void whatIsVeryLongIsShortened() {
        PrintingTest_BulkyAccessor bulky = PrintingTest_BulkyAccessor.allocate().setStory("z".repeat(2000));

        assertMentions(bulky.toString(), "blob=", "story=", "word=");
        assertTrue(bulky.toString().length() < 1000, bulky.toString());
        assertTrue(bulky.toDump().length() < 4000, bulky.toDump());
    }

    @Test
    void theDefaultLocaleChangesNothing() {
        String expected = reading() + reading().toDump();
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("ar-EG"));
            assertEquals(expected, reading() + reading().toDump());
        } finally {
            Locale.setDefault(before);
        }
    }

    private static String row(String dump, String field) {
        List<String> rows =
                dump.lines().filter(line -> line.contains(" " + field + " ")).toList();
        assertEquals(1, rows.size(), dump);
        return rows.get(0);
    }
}

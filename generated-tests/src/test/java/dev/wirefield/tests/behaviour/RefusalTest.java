package dev.wirefield.tests.behaviour;

import static dev.wirefield.tests.behaviour.Fixtures.READING;
import static dev.wirefield.tests.behaviour.Fixtures.assertRefused;
import static dev.wirefield.tests.behaviour.Fixtures.bytes;
import static dev.wirefield.tests.behaviour.Fixtures.hex;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A refusal says why, and writes nothing. */
class RefusalTest {
    private final byte[] bytes = bytes(READING);
    private final ReadingAccessor reading = ReadingAccessor.wrap(bytes);

    @AfterEach
    void nothingWasWritten() {
        assertEquals(READING, hex(bytes));
    }

    @Test
    void wrapNamesTheMessageAndBothSizes() {
        assertOutside(() -> ReadingAccessor.wrap(new byte[19]), "Reading", "20", "19");
        assertOutside(() -> ReadingAccessor.wrap(bytes, 3), "Reading", "20", "17");
        assertOutside(
                () -> ReadingAccessor.wrap(ByteBuffer.allocate(64).position(5).limit(18)), "Reading", "20", "13");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, -2, Integer.MIN_VALUE, 17, Integer.MAX_VALUE - 2, Integer.MAX_VALUE})
    void anOffsetNeverWrapsRoundIntoTheStorage(int offset) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        assertOutside(() -> ReadingAccessor.wrap(bytes, offset), "Reading");
        assertOutside(() -> ReadingAccessor.wrap(buffer, offset), "Reading");
        assertOutside(() -> ReadingFields.sequence(bytes, offset));
        assertOutside(() -> ReadingFields.sequence(buffer, offset));
        assertOutside(() -> ReadingFields.setSequence(bytes, offset, 0));
        assertOutside(() -> ReadingFields.setSequence(buffer, offset, 0));
        assertOutside(() -> ReadingFields.setSample(bytes, offset, 2, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3, 1 << 29, Integer.MIN_VALUE})
    void anIndexMustBeInsideTheCount(int index) {
        assertOutside(() -> reading.sample(index), Integer.toString(index));
        assertOutside(() -> reading.setSample(index, 0), Integer.toString(index));
        assertOutside(() -> ReadingFields.setSample(bytes, 0, index, 0), Integer.toString(index));
    }

    @Test
    void anExactSetterNamesFieldValueAndRange() {
        assertIllegal(() -> reading.setSequenceExact(70000), "sequence", "70000", "65535");
        assertIllegal(() -> reading.setSequenceExact(-1), "sequence", "-1", "65535");
        assertIllegal(() -> reading.setSampleExact(1, -129), "sample", "-129", "-128", "127");
        assertIllegal(() -> reading.setLevelExact(4000), "level", "4000", "-3276.8", "3276.7");
        assertIllegal(() -> reading.setLevelExact(Double.NaN), "level", "NaN");
        assertIllegal(() -> reading.setLevelExact(Double.NEGATIVE_INFINITY), "level", "Infinity");
    }

    @Test
    void theUnknownConstantHasNoCodeToWrite() {
        assertIllegal(() -> reading.setUnit(Reading.Unit.OTHER), "OTHER");
        assertIllegal(() -> ReadingFields.setUnit(bytes, 0, Reading.Unit.OTHER), "OTHER");
    }

    @Test
    void bytesAndTextMustFit() {
        assertIllegal(() -> reading.setData(new byte[5]), "data", "5", "3");
        assertIllegal(() -> reading.setName("abcdef"), "name", "6", "4");
        assertIllegal(() -> reading.setName("né"), "name", "US-ASCII");
        assertOutside(() -> reading.setData(new byte[2], 1, 2));
        assertOutside(() -> reading.setData(new byte[2], 0, -1));
        assertOutside(() -> reading.copyDataTo(new byte[4], 2));
    }

    @Test
    void nullIsNoValue() {
        assertThrows(NullPointerException.class, () -> reading.setUnit(null));
        assertThrows(NullPointerException.class, () -> reading.setName(null));
        assertThrows(NullPointerException.class, () -> reading.setData(null));
        assertThrows(NullPointerException.class, () -> reading.setOrigin(null));
        assertThrows(NullPointerException.class, () -> reading.setAll(null));
    }

    @Test
    void aWrongConstantIsNamedWithBothValues() {
        assertSame(reading, reading.checkConstants());

        ReadingAccessor outer = ReadingAccessor.wrap(bytes(READING.replace("A5", "5B")));
        assertEquals(0x5B, outer.magic());
        assertFalse(outer.hasValidConstants());
        assertRefused(IllegalStateException.class, outer::checkConstants, "magic", "0xa5", "0x5b");

        ReadingAccessor inner = ReadingAccessor.wrap(bytes(READING.replace("07", "2A")));
        assertFalse(inner.hasValidConstants());
        assertRefused(IllegalStateException.class, inner::checkConstants, "tag", "7", "42");
    }

    private static void assertOutside(Executable action, String... parts) {
        assertRefused(IndexOutOfBoundsException.class, action, parts);
    }

    private static void assertIllegal(Executable action, String... parts) {
        assertRefused(IllegalArgumentException.class, action, parts);
    }
}

package dev.wirefield.tests.behaviour;

import static dev.wirefield.tests.behaviour.Fixtures.READING;
import static dev.wirefield.tests.behaviour.Fixtures.assertRefused;
import static dev.wirefield.tests.behaviour.Fixtures.bytes;
import static dev.wirefield.tests.behaviour.Fixtures.hex;
import static dev.wirefield.tests.behaviour.Fixtures.reading;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wirefield.tests.behaviour.Reading.Unit;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SetAllTest {
    private static final String ONES = "FF ".repeat(20).strip();

    record Spot(int tag, int x, int y) implements Point {}

    record Values(int sequence, Unit unit, boolean valid, double level, String name, int dataLength, Point origin)
            implements Reading {
        @Override
        public byte[] data() {
            return new byte[dataLength];
        }

        @Override
        public int sample(int index) {
            return -index;
        }

        @Override
        public byte magic() {
            return 0;
        }

        @Override
        public int epoch() {
            throw new AssertionError("An alias is not asked for");
        }
    }

    private final byte[] bytes = bytes(ONES);
    private final ReadingAccessor target = ReadingAccessor.wrap(bytes);

    @Test
    void aRecordIsWrittenWithConstantsSetReservedBitsClearedAndUncoveredBitsKept() {
        assertSame(target, target.setAll(values(Unit.VOLT, "x", 1, new Spot(0, 5, 6))));
        assertEquals("A5 20 23 45 7F FF 78 00 00 00 00 00 00 07 05 06 00 FF FE FF", hex(bytes));
    }

    @Test
    void aRefusalComesBeforeAnyWrite() {
        Point spot = new Spot(7, 5, 6);
        assertRefused(IllegalArgumentException.class, () -> target.setAll(values(Unit.OTHER, "x", 1, spot)), "OTHER");
        assertRefused(IllegalArgumentException.class, () -> target.setAll(values(Unit.VOLT, "abcde", 1, spot)), "name");
        assertRefused(IllegalArgumentException.class, () -> target.setAll(values(Unit.VOLT, "é", 1, spot)), "name");
        assertRefused(IllegalArgumentException.class, () -> target.setAll(values(Unit.VOLT, "x", 4, spot)), "data");
        assertThrows(NullPointerException.class, () -> target.setAll(values(Unit.VOLT, "x", 1, null)));
        assertEquals(ONES, hex(bytes));
    }

    @Test
    void anAccessorGivesRawBitsButNotItsReservedOrConstantOnes() {
        target.setAll(ReadingAccessor.wrap(bytes("00 FF 02 01 FF E7 80 00 41 42 01 02 03 00 08 09 01 FE 03 00")));
        assertEquals("A5 F0 02 01 FF E7 80 00 41 42 01 02 03 07 08 09 01 FE 03 FF", hex(bytes));
    }

    @Test
    void aRecordMayHoldAViewOfTheTarget() {
        ReadingAccessor reading = reading();
        reading.setAll(values(Unit.VOLT, "x", 1, PointAccessor.wrap(reading.dataView())));
        assertEquals("07 02 03", hex(reading.origin().toByteArray()));
    }

    @ParameterizedTest
    @ValueSource(ints = {-19, -8, -3, -1, 0, 1, 3, 8, 19})
    void aSourceMayOverlapItsTarget(int distance) {
        for (ByteBuffer buffer : List.of(ByteBuffer.allocate(60), ByteBuffer.allocateDirect(60))) {
            ReadingAccessor source = ReadingAccessor.wrap(buffer, 20);
            ReadingAccessor moved = ReadingAccessor.wrap(buffer.duplicate(), 20 + distance);

            buffer.put(20, bytes(READING));
            assertEquals(READING, hex(moved.copyFrom(source).toByteArray()));

            buffer.put(20, bytes(READING));
            byte[] expected = bytes(READING);
            expected[19] = buffer.get(39 + distance);
            assertEquals(hex(expected), hex(moved.setAll(source).toByteArray()));
        }
    }

    @Test
    void clearAllLeavesWhatAllocateGives() {
        String fresh = "A5 00 00 00 00 00 00 00 00 00 00 00 00 07 00 00 00 00 00 00";
        assertEquals(fresh, hex(ReadingAccessor.allocate().toByteArray()));
        assertEquals(fresh, hex(target.clearAll().toByteArray()));
    }

    /** The sequence and the level are too large: as with plain setters, one is cut and the other saturates. */
    private static Values values(Unit unit, String name, int dataLength, Point origin) {
        return new Values(0x12345, unit, false, 1e9, name, dataLength, origin);
    }
}

package dev.wirefield.tests.behaviour;

import static dev.wirefield.tests.behaviour.Fixtures.READING;
import static dev.wirefield.tests.behaviour.Fixtures.bytes;
import static dev.wirefield.tests.behaviour.Fixtures.hex;
import static dev.wirefield.tests.behaviour.Fixtures.reading;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StorageTest {
    enum Kind {
        HEAP,
        SLICE,
        DIRECT;

        /** Thirty bytes, with the reading at index 4. */
        ByteBuffer buffer() {
            ByteBuffer empty = switch (this) {
                case HEAP -> ByteBuffer.allocate(30);
                case SLICE -> ByteBuffer.allocate(40).slice(7, 30);
                case DIRECT -> ByteBuffer.allocateDirect(30);
            };
            return empty.put(4, bytes(READING));
        }
    }

    @ParameterizedTest
    @EnumSource
    void anOffsetIsAbsoluteAndDefaultsToThePosition(Kind kind) {
        assertEquals(513, ReadingAccessor.wrap(kind.buffer().position(9), 4).sequence());
        assertEquals(513, ReadingFields.sequence(kind.buffer().position(9), 4));
        assertEquals(513, ReadingAccessor.wrap(kind.buffer().position(4)).sequence());
    }

    @ParameterizedTest
    @EnumSource
    void positionMarkAndOrderAreNeitherUsedNorChanged(Kind kind) {
        ByteBuffer buffer = kind.buffer().position(4);
        ReadingAccessor reading = ReadingAccessor.wrap(buffer);
        buffer.order(ByteOrder.LITTLE_ENDIAN).position(11).mark().position(12);

        assertEquals(reading().toDump(), reading.toDump());
        reading.clearAll().setAll(reading()).copyFrom(reading());
        reading.setSequence(0x1234).setName("xyz").setData(bytes("09"));
        reading.dataView().position(1).put((byte) 10);

        assertEquals("A5 50 12 34 FF E7 78 79 7A 00 09 0A 00 07 08 09 01 FE 03 EE", hex(reading.toByteArray()));
        assertEquals(ByteOrder.LITTLE_ENDIAN, buffer.order());
        assertEquals(30, buffer.limit());
        assertEquals(12, buffer.position());
        assertEquals(11, buffer.reset().position());
    }

    @ParameterizedTest
    @EnumSource
    void aBufferEndsAtItsLimit(Kind kind) {
        assertEquals(reading(), ReadingAccessor.wrap(kind.buffer().limit(24), 4));
        assertThrows(
                IndexOutOfBoundsException.class,
                () -> ReadingAccessor.wrap(kind.buffer().limit(23), 4));
        assertThrows(
                IndexOutOfBoundsException.class,
                () -> ReadingFields.sequence(kind.buffer().limit(7), 4));
    }

    @ParameterizedTest
    @EnumSource
    void aLimitLoweredAfterWrapStillHolds(Kind kind) {
        ByteBuffer buffer = kind.buffer();
        ReadingAccessor reading = ReadingAccessor.wrap(buffer, 4);
        buffer.limit(7);

        assertThrows(IndexOutOfBoundsException.class, reading::sequence);
        assertThrows(IndexOutOfBoundsException.class, () -> reading.setSequence(0));
        buffer.limit(30);
        assertEquals(READING, hex(reading.toByteArray()));
    }

    @ParameterizedTest
    @EnumSource
    void readOnlyStorageIsReadAndNeverWritten(Kind kind) {
        ReadingAccessor reading = ReadingAccessor.wrap(kind.buffer().asReadOnlyBuffer(), 4);

        assertEquals(reading().toString(), reading.toString());
        assertTrue(reading.dataView().isReadOnly());
        assertThrows(ReadOnlyBufferException.class, () -> reading.setValid(false));
        assertThrows(ReadOnlyBufferException.class, () -> reading.setName("x"));
        assertThrows(ReadOnlyBufferException.class, () -> reading.origin().setX(1));
        assertThrows(ReadOnlyBufferException.class, reading::clearAll);
        assertEquals(READING, hex(ReadingAccessor.allocate().copyFrom(reading).toByteArray()));
    }

    @ParameterizedTest
    @EnumSource
    void equalityIsByTheBytesAlone(Kind kind) {
        ByteBuffer buffer = kind.buffer().put(3, (byte) 1).put(24, (byte) 1);
        ReadingAccessor reading = ReadingAccessor.wrap(buffer, 4);

        assertEquals(reading(), reading);
        assertEquals(reading, reading());
        assertEquals(reading().hashCode(), reading.hashCode());
        assertNotEquals(reading, null);
        assertNotEquals(reading.origin(), (Object) reading);

        buffer.put(23, (byte) 0);
        assertNotEquals(reading(), reading, "an uncovered byte counts");
    }

    @ParameterizedTest
    @EnumSource
    void viewsAreLiveAndArraysAreCopies(Kind kind) {
        ReadingAccessor reading = ReadingAccessor.wrap(kind.buffer(), 4);
        reading.data()[0] = 99;
        reading.toByteArray()[0] = 99;
        assertEquals(reading(), reading);

        reading.origin().setY(77);
        PointAccessor.wrap(reading.dataView()).setX(55);
        assertEquals("A5 50 02 01 FF E7 61 62 00 00 01 37 03 07 08 4D 01 FE 03 EE", hex(reading.toByteArray()));
        assertEquals(3, reading.dataView().capacity());
    }
}

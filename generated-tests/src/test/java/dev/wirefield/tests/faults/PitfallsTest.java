package dev.wirefield.tests.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test starts from bytes that another tool got wrong, and goes on to the rest of that kind. */
class PitfallsTest {
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    @Test
    void aHighByteDoesNotLeakItsSign() {
        assertEquals(677, Pitfalls_Low13Accessor.wrap(HEX.parseHex("E2 A5")).value());
        for (int word = 0; word < 65536; word++) {
            assertEquals(word % 8192, Pitfalls_Low13Fields.value(bigEndian(word), 0));
        }
    }

    @Test
    void aFieldAsWideAsItsTypeKeepsItsBitsAndPrintsUnsigned() {
        Pitfalls_WholeAccessor whole = Pitfalls_WholeAccessor.wrap(HEX.parseHex("80 00 00 00 00 00 00 01"));

        assertEquals(0x8000000000000001L, whole.value());
        assertEquals(0x80000000, whole.asInt());
        assertEquals((short) 0x8000, whole.asShort());
        assertEquals((byte) 0x80, whole.asByte());
        for (String printed : List.of(whole.toString(), whole.toDump())) {
            for (String unsigned : List.of("9223372036854775809", "2147483648", "32768", "128")) {
                assertTrue(printed.contains(unsigned) && !printed.contains("-" + unsigned), printed);
            }
        }
    }

    @Test
    void anOddWordAtTheEndOfItsStorageIsNotOverrun() {
        byte[] bytes = HEX.parseHex("AD EA DB EE F5");
        ByteBuffer direct = ByteBuffer.allocateDirect(8).put(bytes).flip();

        assertEquals(0xDEADBEEFL, Pitfalls_FiveBytesAccessor.wrap(bytes).value());
        assertEquals(0xDEADBEEFL, Pitfalls_FiveBytesFields.value(bytes, 0));
        assertEquals(0xDEADBEEFL, Pitfalls_FiveBytesAccessor.wrap(direct).value());
        assertEquals(0xDEADBEEFL, Pitfalls_FiveBytesFields.value(direct, 0));

        Pitfalls_FiveBytesFields.setValue(bytes, 0, 0x12345678);
        Pitfalls_FiveBytesFields.setValue(direct, 0, 0x12345678);
        assertEquals("A1 23 45 67 85", HEX.formatHex(bytes));
        assertEquals(ByteBuffer.wrap(bytes), direct);
    }

    @Test
    void sixtyFourBitsMaySpanNineBytes() {
        long value = 0x8123456789ABCDEFL;
        String little = "7F 6F 5E 4D 3C 2B 1A 09 FC";
        String big = "FC 09 1A 2B 3C 4D 5E 6F 7F";

        assertEquals(value, Pitfalls_NineBytesFields.value(HEX.parseHex(little), 0));
        assertEquals(value, Pitfalls_NineBytesBigFields.value(HEX.parseHex(big), 0));
        assertEquals(
                little,
                overNineOnes(bytes -> Pitfalls_NineBytesAccessor.wrap(bytes).setValue(value)));
        assertEquals(
                big,
                overNineOnes(bytes -> Pitfalls_NineBytesBigAccessor.wrap(bytes).setValue(value)));
    }

    @Test
    void theSignIsTheFieldsOwnTopBit() {
        assertEquals(
                -2047, Pitfalls_Signed12Accessor.wrap(HEX.parseHex("A8 01")).value());
        assertEquals(2047, Pitfalls_Signed12Accessor.wrap(HEX.parseHex("A7 FF")).value());
        for (int word = 0; word < 65536; word++) {
            assertEquals((word + 2048) % 4096 - 2048, Pitfalls_Signed12Fields.value(bigEndian(word), 0));
        }
    }

    @Test
    void piecesAreJoinedPastThirtyTwoBits() {
        byte[] bytes = HEX.parseHex("29 00 05 BF 21");
        Pitfalls_PiecesAccessor pieces = Pitfalls_PiecesAccessor.wrap(bytes);

        assertEquals(4295057296L, pieces.value());
        assertEquals("21 00 01 00 01", HEX.formatHex(pieces.setValue(0).toByteArray()));
        assertEquals("25 00 01 00 01", HEX.formatHex(pieces.setValue(1L << 31).toByteArray()));
        assertEquals(2147483648L, pieces.value());
        assertEquals("2F FF FF FF FF", HEX.formatHex(pieces.setValue(-1).toByteArray()));
        assertEquals(8589934591L, pieces.value());
    }

    @Test
    void aScaledValueIsRoundedNotTruncated() {
        Pitfalls_TenthsAccessor tenths = Pitfalls_TenthsAccessor.allocate();

        assertEquals(3, tenths.setValue(0.3).valueRaw());
        for (int raw = 0; raw < 256; raw++) {
            double typed = Double.parseDouble(raw / 10 + "." + raw % 10);
            assertEquals(raw, tenths.setValue(typed).valueRaw());
            assertEquals(raw, tenths.setValueExact(typed).valueRaw());
            assertEquals(raw, tenths.setValue(tenths.value()).valueRaw());
        }
    }

    @ParameterizedTest
    @CsvSource({"0x0E, 7", "0x0C, 6", "0x0A, 5", "0x08, 4", "0x06, 3"})
    void anUnnamedCodeSurvives(byte wire, int code) {
        Pitfalls_SparseAccessor sparse = Pitfalls_SparseAccessor.wrap(new byte[] {wire});

        assertEquals(Pitfalls.Mode.OTHER, sparse.value());
        assertEquals(code, sparse.valueRaw());
        assertTrue(sparse.toString().contains(Integer.toString(code)), sparse.toString());
        assertEquals(code, Pitfalls_SparseAccessor.allocate().copyFrom(sparse).valueRaw());
        assertEquals(code, Pitfalls_SparseAccessor.allocate().setAll(sparse).valueRaw());
    }

    @Test
    void aSlicesOffsetAndOrderDoNotMatter() {
        byte[] bytes = HEX.parseHex("FF FF 12 34");
        ByteBuffer direct = ByteBuffer.allocateDirect(4).put(0, bytes);
        for (ByteBuffer whole : List.of(ByteBuffer.wrap(bytes), direct, direct.asReadOnlyBuffer())) {
            ByteBuffer slice = whole.slice(2, 2).order(ByteOrder.LITTLE_ENDIAN);

            assertEquals(4660, Pitfalls_Big16Accessor.wrap(slice).value());
            assertEquals(4660, Pitfalls_Big16Fields.value(slice, 0));
            assertEquals(0, slice.position());
            assertEquals(ByteOrder.LITTLE_ENDIAN, slice.order());
        }
        Pitfalls_Big16Accessor.wrap(ByteBuffer.wrap(bytes).slice(2, 2).order(ByteOrder.LITTLE_ENDIAN))
                .setValue(0x5678);
        assertEquals("FF FF 56 78", HEX.formatHex(bytes));
    }

    private static byte[] bigEndian(int word) {
        return new byte[] {(byte) (word / 256), (byte) word};
    }

    private static String overNineOnes(Consumer<byte[]> write) {
        byte[] bytes = HEX.parseHex("FF FF FF FF FF FF FF FF FF");
        write.accept(bytes);
        return HEX.formatHex(bytes);
    }
}

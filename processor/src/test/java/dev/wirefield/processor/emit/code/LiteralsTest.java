package dev.wirefield.processor.emit.code;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralsTest {
    /** JDK 17's own {@code Double.toString} gives 1.9999999999999998E23 for the last. */
    @ParameterizedTest
    @CsvSource({
        "0, 0.0",
        "0.1, 0.1",
        "-40, -40.0",
        "100, 100.0",
        "0.00390625, 0.00390625",
        "1e-30, 1E-30",
        "2e23, 2E+23"
    })
    void aRealIsTheShortestLiteralThatReadsBack(double value, String literal) {
        assertEquals(literal, Literals.real(value));
    }

    @Test
    void aLongKeepsItsSuffixAndAnIntDropsItsSign() {
        assertEquals("0x0FL", Literals.hex(15, true));
        assertEquals("0xFFFFFFF0", Literals.hex(-16, false));
        assertEquals("-2147483648", Literals.decimal(Integer.MIN_VALUE));
        assertEquals("2147483648L", Literals.decimal(1L << 31));
    }
}

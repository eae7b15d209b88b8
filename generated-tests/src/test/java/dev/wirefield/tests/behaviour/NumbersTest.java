package dev.wirefield.tests.behaviour;

import static dev.wirefield.tests.behaviour.Fixtures.assertRefused;
import static dev.wirefield.tests.behaviour.Fixtures.hex;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wirefield.Constant;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Scaled;
import dev.wirefield.Signed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    // spotless:off
    @Message
    interface Gauge {
        @Field(offset = 0) byte octet();
        @Field(offset = 1, word = 8) @Signed @Scaled(factor = 0.5) double half();
        @Field(offset = 2, word = 8) @Signed @Scaled(factor = 4, bias = 1) int step();
        @Field(offset = 3, word = 32) @Scaled(factor = 2) long doubled();
        @Field(offset = 7) @Constant(0x80010000) int marker();
    }
    // spotless:on

    private final NumbersTest_GaugeAccessor gauge = NumbersTest_GaugeAccessor.allocate();

    @ParameterizedTest
    @CsvSource({"0.25, 1", "0.24, 0", "-0.25, 0", "-0.26, -1", "64, 127", "Infinity, 127", "-1e300, -128", "NaN, 0"})
    void aScaledDoubleRoundsHalfUpAndSaturates(double value, int raw) {
        assertEquals(raw, gauge.setHalfRaw(5).setHalf(value).halfRaw());
    }

    @Test
    void anExactScaledDoubleIsJudgedAfterRounding() {
        assertEquals(127, gauge.setHalfExact(63.74).halfRaw());
        assertEquals(-128, gauge.setHalfExact(-64.25).halfRaw());
        assertRefused(IllegalArgumentException.class, () -> gauge.setHalfExact(63.75), "half");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "4, 0", "5, 1", "0, -1", "-3, -1", "-4, -2", "513, -128", "-2147483648, -1"})
    void aScaledIntegerRoundsDownAndKeepsTheLowBits(int value, int raw) {
        assertEquals(raw, gauge.setStep(value).stepRaw());
    }

    @Test
    void anExactScaledIntegerMustBeOnAStep() {
        assertEquals(-2, gauge.setStepExact(-7).stepRaw());
        assertRefused(IllegalArgumentException.class, () -> gauge.setStepExact(8), "step", "8", "4");
    }

    @Test
    void aRawValueThatFitsNoIntIsALong() {
        assertEquals(4294967295L, gauge.setDoubled(8589934590L).doubledRaw());
    }

    @Test
    void aFullByteTakesEitherSpelling() {
        assertEquals((byte) 0xB8, gauge.setOctetExact(0xB8).octet());
        assertEquals((byte) 0xB9, gauge.setOctetExact((byte) 0xB9).octet());
        assertRefused(IllegalArgumentException.class, () -> gauge.setOctetExact(256), "octet", "256");
        assertRefused(IllegalArgumentException.class, () -> gauge.setOctetExact(-129), "octet", "-129");
    }

    @Test
    void aNegativeIntConstantIsABitPattern() {
        assertEquals(
                "00 00 00 00 00 00 00 80 01 00 00", hex(gauge.checkConstants().toByteArray()));
    }
}

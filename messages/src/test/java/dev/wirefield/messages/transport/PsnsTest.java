package dev.wirefield.messages.transport;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PsnsTest {
    @ParameterizedTest
    @CsvSource({
        "5, 3, 8",
        "0xFFFFFF, 1, 0",
        "0xFFFFFE, 5, 3",
        "2, -3, 0xFFFFFF",
        "1, 0x7FFFFFFF, 0",
        "7, -2147483648, 7"
    })
    void addsAcrossTheWrap(int psn, int packets, int sum) {
        assertEquals(sum, Psns.add(psn, packets));
    }

    @ParameterizedTest
    @CsvSource({
        "9, 9, 0, 0",
        "5, 8, 3, -1",
        "8, 5, -3, 1",
        "0xFFFFFE, 1, 3, -1",
        "1, 0xFFFFFE, -3, 1",
        "0, 0x7FFFFF, 0x7FFFFF, -1",
        "0, 0x800000, -0x800000, -1",
        "0, 0x800001, -0x7FFFFF, 1"
    })
    void comparesByTheShorterWayRound(int a, int b, int distance, int order) {
        assertEquals(distance, Psns.distance(a, b));
        assertEquals(order, Psns.compare(a, b));
    }
}

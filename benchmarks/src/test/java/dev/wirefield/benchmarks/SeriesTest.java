package dev.wirefield.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class SeriesTest {
    @Test
    void dividesBestByBestAndSpreadsRoundByRound() {
        Series ours = new Series(List.of(4.0, 3.0, 5.0));
        Series theirs = new Series(List.of(2.0, 4.0, 10.0));

        assertEquals("1.50 (0.50-2.00)", ours.over(theirs));
    }

    @Test
    void takesThePeerWithTheBestRound() {
        Series steady = new Series(List.of(4.0, 4.0));
        Series disturbed = new Series(List.of(1.0, 9.0));

        assertEquals(disturbed, steady.orFaster(disturbed));
    }
}

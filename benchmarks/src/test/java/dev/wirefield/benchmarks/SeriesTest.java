package dev.wirefield.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class SeriesTest {
    @Test
    void dividesRoundByRound() {
        Series ours = new Series(List.of(3.0, 8.0, 5.0));
        Series theirs = new Series(List.of(2.0, 4.0, 10.0));

        assertEquals("1.50 (0.50-2.00)", ours.over(theirs).withSpread());
    }

    @Test
    void takesThePeerWithTheLowerMedian() {
        Series steady = new Series(List.of(4.0, 4.0));
        Series lucky = new Series(List.of(1.0, 9.0));

        assertEquals(steady, lucky.orFaster(steady));
    }
}

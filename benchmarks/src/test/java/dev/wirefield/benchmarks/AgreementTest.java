package dev.wirefield.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class AgreementTest {
    @Test
    void everyContenderReadsAndWritesWhatTheHandWrittenCodeDoes() {
        assertEquals(List.of(), Agreement.differences());
    }
}

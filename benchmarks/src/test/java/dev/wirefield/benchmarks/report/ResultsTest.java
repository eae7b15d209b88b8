package dev.wirefield.benchmarks.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wirefield.benchmarks.harness.Timing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsTest {
    @Test
    void dividesBestByBestAndSpreadsRoundByRoundAfterATripThroughItsFile(@TempDir Path folder) throws IOException {
        Results results = new Results();
        for (double[] round : new double[][] {{2, 4, 0}, {4, 3, 24}, {10, 5, 0}}) {
            results.add(new Timing("read, array", "theirs", round[0], 0));
            results.add(new Timing("read, array", "ours", round[1], round[2]));
        }
        results.write(folder.resolve("results.csv"));

        assertEquals(
                "read, array theirs 2.0 ns 1.00 (1.00-1.00) 0 B ours 3.0 ns 1.50 (0.50-2.00) 24 B ",
                Results.read(folder.resolve("results.csv")).summary().replaceAll("\\s+", " "));
    }

    @Test
    void replacesWholeRowsAndKeepsTheOthers() {
        Results published = new Results();
        for (String row : List.of("read TCP", "read what is gone", "build TCP")) {
            published.add(new Timing(row, "theirs", 2, 0));
            published.add(new Timing(row, "ours", 4, 0));
        }
        Results newer = new Results();
        newer.add(new Timing("read TCP", "ours", 7, 0));

        Results merged = published.replacing(row -> row.startsWith("read"), newer);

        assertEquals(List.of("build TCP", "read TCP"), merged.rows(".*"));
        assertEquals(List.of("ours"), merged.contenders("read TCP"));
        assertEquals(7.0, merged.nanos("read TCP", "ours"));
        assertEquals(2.0, merged.ratio("build TCP", "ours"));
    }

    @Test
    void takesTheMedianOfAnOddOrEvenNumber() {
        assertEquals(2.0, Table.median(List.of(9.0, 1.0, 2.0)));
        assertEquals(3.0, Table.median(List.of(9.0, 1.0, 4.0, 2.0)));
    }
}

package dev.wirefield.benchmarks;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** One figure from each round of a run. Dividing round by round cancels the machine's slow drift. */
record Series(List<Double> values) {
    Series over(Series other) {
        return new Series(IntStream.range(0, values.size())
                .mapToObj(i -> values.get(i) / other.values.get(i))
                .toList());
    }

    /** Whichever has the lower median. */
    Series orFaster(Series other) {
        return median() <= other.median() ? this : other;
    }

    double median() {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** The median, then the lowest and the highest. */
    String withSpread() {
        String number = median() < 10 ? "%.2f" : "%.0f";
        return String.format(
                Locale.ROOT,
                number + " (" + number + "-" + number + ")",
                median(),
                Collections.min(values),
                Collections.max(values));
    }

    String brief() {
        return String.format(Locale.ROOT, "%.1f", median());
    }
}

package dev.wirefield.benchmarks;

import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** One time from each round of a run. Other work on the machine only adds time, so the best one counts. */
record Series(List<Double> values) {
    double best() {
        return Collections.min(values);
    }

    Series orFaster(Series other) {
        return best() <= other.best() ? this : other;
    }

    /** The best over the other's best, then the lowest and the highest ratio within a round. */
    String over(Series other) {
        DoubleSummaryStatistics byRound = IntStream.range(0, values.size())
                .mapToDouble(i -> values.get(i) / other.values.get(i))
                .summaryStatistics();
        double ratio = best() / other.best();
        String number = ratio < 10 ? "%.2f" : "%.0f";
        return String.format(
                Locale.ROOT, number + " (" + number + "-" + number + ")", ratio, byRound.getMin(), byRound.getMax());
    }

    String brief() {
        return String.format(Locale.ROOT, "%.1f", best());
    }
}

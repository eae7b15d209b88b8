package dev.wirefield.benchmarks.report;

import dev.wirefield.benchmarks.harness.Timing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One run's timings, round by round. Other work on the machine only adds time, so the best one counts. */
public final class Results {
    private static final String HEADER = "row;contender;round;nanoseconds;bytes";

    private final Map<String, Map<String, List<Timing>>> rows = new LinkedHashMap<>();

    public static Results read(Path file) throws IOException {
        Results results = new Results();
        Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split(";", -1))
                .forEach(cells -> results.add(
                        new Timing(cells[0], cells[1], Double.parseDouble(cells[3]), Double.parseDouble(cells[4]))));
        return results;
    }

    public void add(Timing timing) {
        rows.computeIfAbsent(timing.row(), row -> new LinkedHashMap<>())
                .computeIfAbsent(timing.contender(), contender -> new ArrayList<>())
                .add(timing);
    }

    /** These rows, and in place of those that match, the newer ones. A row's contenders always come from one run. */
    public Results replacing(Predicate<String> replaced, Results newer) {
        Results merged = new Results();
        merged.rows.putAll(rows);
        merged.rows.keySet().removeIf(replaced);
        merged.rows.putAll(newer.rows);
        return merged;
    }

    public void write(Path file) throws IOException {
        StringBuilder text = new StringBuilder(HEADER + "\n");
        for (Map<String, List<Timing>> row : rows.values()) {
            for (List<Timing> rounds : row.values()) {
                for (int i = 0; i < rounds.size(); i++) {
                    Timing timing = rounds.get(i);
                    text.append(String.format(
                            Locale.ROOT,
                            "%s;%s;%d;%.3f;%.0f\n",
                            timing.row(),
                            timing.contender(),
                            i + 1,
                            timing.nanos(),
                            timing.bytes()));
                }
            }
        }
        Files.writeString(file, text);
    }

    /** A line for each contender: its time, its ratio to the baseline with the range over the rounds, and its garbage. */
    public String summary() {
        StringBuilder text = new StringBuilder();
        for (String row : rows.keySet()) {
            text.append(row).append('\n');
            for (String contender : contenders(row)) {
                List<Timing> own = timings(row, contender);
                List<Timing> baseline = timings(row, contenders(row).get(0));
                DoubleSummaryStatistics range = IntStream.range(0, own.size())
                        .mapToDouble(i -> own.get(i).nanos() / baseline.get(i).nanos())
                        .summaryStatistics();
                text.append(String.format(
                        Locale.ROOT,
                        "    %-30s %9.1f ns %7.2f (%.2f-%.2f) %6.0f B\n",
                        contender,
                        nanos(row, contender),
                        ratio(row, contender),
                        range.getMin(),
                        range.getMax(),
                        bytes(row, contender)));
            }
        }
        return text.toString();
    }

    List<String> rows(String regex) {
        return rows.keySet().stream()
                .filter(Pattern.compile(regex).asMatchPredicate())
                .toList();
    }

    /** The baseline comes first. */
    List<String> contenders(String row) {
        return List.copyOf(rows.getOrDefault(row, Map.of()).keySet());
    }

    double nanos(String row, String contender) {
        return timings(row, contender).stream().mapToDouble(Timing::nanos).min().orElseThrow();
    }

    double ratio(String row, String contender) {
        return nanos(row, contender) / nanos(row, contenders(row).get(0));
    }

    /** Those of the worst round. */
    double bytes(String row, String contender) {
        return timings(row, contender).stream().mapToDouble(Timing::bytes).max().orElseThrow();
    }

    private List<Timing> timings(String row, String contender) {
        return rows.getOrDefault(row, Map.of()).getOrDefault(contender, List.of());
    }
}

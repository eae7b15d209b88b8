package dev.wirefield.benchmarks;

import dev.wirefield.benchmarks.fixed.RandomSuite;
import dev.wirefield.benchmarks.harness.Entry;
import dev.wirefield.benchmarks.harness.Fork;
import dev.wirefield.benchmarks.harness.Rows;
import dev.wirefield.benchmarks.harness.Scratch;
import dev.wirefield.benchmarks.report.Page;
import dev.wirefield.benchmarks.report.Results;
import dev.wirefield.benchmarks.source.RandomLayout;
import dev.wirefield.benchmarks.source.RandomProtocol;
import dev.wirefield.benchmarks.source.Seeded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks the contenders, times them in rounds, and writes the results. It runs in the module's folder. */
public final class Main {
    private Main() {}

    /**
     * Takes the number of rounds, a regular expression for the rows, the random layouts' count and first seed, and whether
     * the results are to replace those rows of the published ones.
     */
    public static void main(String[] args) throws IOException {
        int rounds = Integer.parseInt(args[0]);
        Predicate<String> wanted = Pattern.compile(args[1]).asPredicate();
        boolean publishes = Boolean.parseBoolean(args[4]);
        Results results;
        try (Scratch scratch = Scratch.create()) {
            System.setProperty(Scratch.PROPERTY, scratch.folder().toString());
            compileRandom(Integer.parseInt(args[2]), Integer.parseInt(args[3]), wanted, scratch.folder());
            results = measure(rounds, wanted, NativeLimit.compile(scratch.folder()));
        }
        Path file = Path.of(
                publishes ? "results" : "target", "jdk-" + Runtime.version().feature() + ".csv");
        (publishes && Files.exists(file) ? Results.read(file).replacing(wanted, results) : results).write(file);
        System.out.println("\n" + results.summary() + "\nThe raw results are in " + file.toAbsolutePath());
        if (publishes) {
            Page.update();
        }
    }

    private static void compileRandom(int count, int firstSeed, Predicate<String> wanted, Path folder)
            throws IOException {
        List<Seeded> declarations = Stream.<Seeded>concat(
                        IntStream.range(firstSeed, firstSeed + count).mapToObj(RandomLayout::new),
                        IntStream.range(firstSeed, firstSeed + count / 2).mapToObj(RandomProtocol::new))
                .filter(declaration -> new RandomSuite()
                        .entries(declaration).stream().map(Entry::row).anyMatch(wanted))
                .toList();
        if (!declarations.isEmpty()) {
            RandomSuite.compile(declarations, folder);
        }
    }

    private static Results measure(int rounds, Predicate<String> wanted, Optional<NativeLimit> limit)
            throws IOException {
        List<List<Entry>> rows = Rows.all().values().stream()
                .filter(row -> wanted.test(row.get(0).row()))
                .toList();
        List<String> disagreeing =
                rows.stream().flatMap(row -> Rows.disagreeing(row).stream()).toList();
        if (!disagreeing.isEmpty()) {
            throw new IllegalStateException("These give other values or bytes than their baselines: " + disagreeing);
        }
        Results results = new Results();
        for (int round = 1; round <= rounds; round++) {
            System.out.println("Round " + round + " of " + rounds + ": " + rows.size() + " rows");
            for (List<Entry> row : rows) {
                Fork.time(row).forEach(results::add);
                if (limit.isPresent()) {
                    limit.get().time(row.get(0).row()).ifPresent(results::add);
                }
            }
        }
        if (wanted.test(CompileTime.ROW)) {
            CompileTime.time().forEach(results::add);
        }
        return results;
    }
}

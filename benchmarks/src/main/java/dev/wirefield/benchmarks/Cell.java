package dev.wirefield.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One benchmark with one set of parameters, and what its forks have measured so far. */
final class Cell implements Runnable {
    private final String benchmark;
    private final Map<String, String> parameters;
    private final List<Double> nanos = new ArrayList<>();
    private final List<Double> bytes = new ArrayList<>();

    Cell(Class<?> type, String method, Map<String, String> parameters) {
        this.benchmark = type.getName() + "." + method;
        this.parameters = parameters;
    }

    /** Runs one fork, and keeps its best iteration: other work on the machine only ever adds time. */
    @Override
    public void run() {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(benchmark) + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                // Waiting for each compilation lets a short warm-up reach the optimized code.
                // The other two keep set-up's reflection from generating classes, which only costs time.
                .jvmArgsAppend(
                        "-Xbatch",
                        "-Dsun.reflect.inflationThreshold=1000000",
                        "-Djdk.reflect.useNativeAccessorOnly=true")
                .warmupIterations(4)
                .warmupTime(TimeValue.milliseconds(100))
                // Short, so that some fall where nothing else is using the core.
                .measurementIterations(700)
                .measurementTime(TimeValue.milliseconds(1))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        parameters.forEach(options::param);
        try {
            RunResult result = new Runner(options.build()).runSingle();
            nanos.add(result.getPrimaryResult().getStatistics().getMin());
            bytes.add(Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                    .getStatistics()
                    .getMin());
        } catch (RunnerException e) {
            throw new IllegalStateException("Could not run " + benchmark + " with " + parameters, e);
        }
    }

    Series time() {
        return new Series(nanos);
    }

    String mostBytes() {
        return Long.toString(Math.round(Collections.max(bytes)));
    }
}

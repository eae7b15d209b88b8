package dev.wirefield.benchmarks;

import dev.wirefield.benchmarks.harness.Entry;
import dev.wirefield.benchmarks.harness.Scratch;
import dev.wirefield.benchmarks.harness.Timing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times a fresh {@code javac} on made-up layouts, as a user's build would run it, in a heap of 512 MiB. */
final class CompileTime {
    static final String ROW = "compile 500 layouts";

    private static final String PROCESSORS =
            "dev.wirefield.processor.MessageProcessor,dev.wirefield.processor.RoundTripProcessor";
    private static final int LAYOUTS = 500;
    private static final int FIELDS = 10;
    private static final List<String> SHAPES =
            List.of("\"31\") boolean", "\"30:24\") int", "\"23:4\") int", "\"3:0\") int");

    private CompileTime() {}

    /** Gives the time that the generated sources take without the processor, and that of the whole compilation. */
    static List<Timing> time() throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path folder = scratch.folder();
            Path sources = Files.createDirectory(folder.resolve("wire"));
            for (int i = 0; i < LAYOUTS; i++) {
                Files.writeString(sources.resolve("Layout" + i + ".java"), source("Layout" + i));
            }
            Timing whole = javac(Entry.WIREFIELD, folder, "-processor", PROCESSORS, "-s", ".");
            return List.of(javac("javac alone", folder, "-proc:none"), whole);
        }
    }

    /** Compiles all that the package then holds. The time includes start-up. */
    private static Timing javac(String contender, Path folder, String... options) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "javac").toString(), "-J-Xmx512m"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), "-d", "classes"));
        command.addAll(List.of(options));
        try (Stream<Path> sources = Files.list(folder.resolve("wire"))) {
            sources.map(source -> folder.relativize(source).toString()).sorted().forEach(command::add);
        }
        long start = System.nanoTime();
        Command.run(command, folder);
        return new Timing(ROW, contender, (double) (System.nanoTime() - start), Double.NaN);
    }

    private static String source(String name) {
        return IntStream.range(0, FIELDS)
                .mapToObj(
                        i -> "@Field(offset = " + i / 4 * 4 + ", bits = " + SHAPES.get(i % 4) + " field" + i + "();\n")
                .collect(Collectors.joining(
                        "",
                        "package wire;\nimport dev.wirefield.*;\n@Message(size = 12, word = 32, partial = true) public interface "
                                + name + " {\n",
                        "}\n"));
    }
}

package dev.wirefield.examples.builds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lists and copies trees of files. */
final class Folders {
    static final Path SAMPLES = Path.of("builds");

    private Folders() {}

    /** The files at any depth whose names end that way, sorted. */
    static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    /** Copies a project from {@code examples/builds}, and returns {@code destination}. */
    static Path copySample(String name, Path destination) throws IOException {
        Path sample = SAMPLES.resolve(name);
        for (Path file : files(sample, "")) {
            Path copy = destination.resolve(sample.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
        return destination;
    }
}

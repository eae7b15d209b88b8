package dev.wirefield.examples.builds;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A compiler, two jars and no build tool. */
class CommandLineIT {
    @ParameterizedTest
    @EnumSource
    void oneFieldWorksWithNoJarAtRunTime(JavaCompiler compiler, @TempDir Path folder) throws Exception {
        Folders.copySample("javac", folder);
        for (Path jar : List.of(Artifact.ANNOTATIONS.jar(), Artifact.PROCESSOR.jar())) {
            Files.copy(jar, folder.resolve(jar.getFileName()));
        }

        compiler.command().with("@options", "Request.java", "Main.java").runIn(folder);
        String output =
                Command.jdk("java").with("-classpath", "classes", "Main").runIn(folder);

        assertEquals(
                List.of("read 20", "set 33: 05 05 05 0D", "refused 33: 05 05 05 A5"),
                output.lines().filter(line -> !line.startsWith("Picked up ")).toList());
    }
}

package dev.wirefield.examples.builds;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Layouts wait for an enum and constants that a second processor generates. An example there pins their values. */
class LaterRoundIT {
    @TempDir
    static Path generator;

    @BeforeAll
    static void compileTheSecondProcessor() throws Exception {
        Folders.copySample("later-round/src/generator", generator);
        JavaCompiler.JAVAC
                .command()
                .with("-d", "resources", "java/com/acme/tables/TableProcessor.java")
                .runIn(generator);
    }

    @Test
    void waitsWhenWirefieldRunsFirst(@TempDir Path folder) throws Exception {
        new Build(Folders.copySample("later-round", folder), JavaCompiler.JAVAC.command())
                .compileMain(List.of(Artifact.PROCESSOR.jar(), generator.resolve("resources")))
                .compileTests()
                .assertGeneratedTestsPass("Command", "Batch");
    }

    @ParameterizedTest
    @EnumSource
    void waitsWhenWirefieldRunsLast(JavaCompiler compiler, @TempDir Path folder) throws Exception {
        new Build(Folders.copySample("later-round", folder), compiler.command())
                .compileMain(List.of(generator.resolve("resources"), Artifact.PROCESSOR.jar()));

        assertTrue(Files.exists(folder.resolve("classes/com/acme/wire/CommandAccessor.class")));
        assertTrue(Files.exists(folder.resolve("classes/com/acme/wire/BatchAccessor.class")));
    }
}

package dev.wirefield.examples.builds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apiguardian.api.API;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.opentest4j.AssertionFailedError;

/** A copy of a sample project, compiled with no build tool. */
record Build(Path folder, Command compiler) {
    Build compileMain(List<Path> processorPath) throws IOException, InterruptedException {
        compile("main", processorPath);
        return this;
    }

    /** As in any real build, the tests see the layouts as class files. */
    Build compileTests() throws IOException, InterruptedException {
        compile("test", List.of(Artifact.PROCESSOR.jar()));
        return this;
    }

    Build compileAll() throws IOException, InterruptedException {
        return compileMain(List.of(Artifact.PROCESSOR.jar())).compileTests();
    }

    /** Writes the same sources as {@link #compileAll}, but spares the time to compile the tests. */
    Build generateAll() throws IOException, InterruptedException {
        compileMain(List.of(Artifact.PROCESSOR.jar()));
        return new Build(folder, compiler.with("-proc:only")).compileTests();
    }

    /** Each generated file by name, a character for each byte. */
    Map<String, String> generatedSources() throws IOException {
        Map<String, String> sources = new TreeMap<>();
        for (Path file : Folders.files(folder.resolve("generated"), ".java")) {
            sources.put(file.getFileName().toString(), Files.readString(file, ISO_8859_1));
        }
        return sources;
    }

    void assertGeneratedTestsPass(String... layouts) throws IOException, ClassNotFoundException {
        URL[] classes = {folder.resolve("classes").toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classes, Build.class.getClassLoader())) {
            for (String layout : layouts) {
                assertPasses(loader.loadClass("com.acme.wire." + layout + "RoundTripTest"));
            }
        }
    }

    private static void assertPasses(Class<?> test) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectClass(test))
                                .build(),
                        listener);
        TestExecutionSummary summary = listener.getSummary();
        assertAll(summary.getFailures().stream().map(failure -> () -> {
            throw failure.getException();
        }));
        assertNotEquals(0, summary.getTestsFoundCount(), test.getName());
        assertEquals(summary.getTestsFoundCount(), summary.getTestsSucceededCount(), test.getName());
    }

    private void compile(String sourceSet, List<Path> processorPath) throws IOException, InterruptedException {
        Path classes = Files.createDirectories(folder.resolve("classes"));
        Path generated = Files.createDirectories(folder.resolve("generated"));
        List<Path> classPath = List.of(
                classes,
                Artifact.ANNOTATIONS.jar(),
                ClassPath.jarOf(Test.class),
                ClassPath.jarOf(Testable.class),
                ClassPath.jarOf(API.class),
                ClassPath.jarOf(AssertionFailedError.class));
        List<Path> sources = Folders.files(folder.resolve("src").resolve(sourceSet), ".java");
        compiler.with("--release", "17", "-encoding", "UTF-8")
                .with("-classpath", ClassPath.of(classPath), "-processorpath", ClassPath.of(processorPath))
                .with("-s", generated.toString(), "-d", classes.toString())
                .with(sources.stream().map(Path::toString).toList())
                .runIn(folder);
    }
}

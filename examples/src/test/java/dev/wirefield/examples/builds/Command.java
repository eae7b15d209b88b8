package dev.wirefield.examples.builds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program and its arguments, run on the JDK that runs the tests. */
record Command(List<String> words) {
    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final int MINUTES_UNTIL_HUNG = 10;

    static Command of(String program) {
        return new Command(List.of(program));
    }

    static Command jdk(String tool) {
        return of(Path.of(JAVA_HOME, "bin", tool).toString());
    }

    Command with(String... arguments) {
        return with(List.of(arguments));
    }

    Command with(List<String> arguments) {
        List<String> longer = new ArrayList<>(words);
        longer.addAll(arguments);
        return new Command(longer);
    }

    /** Fails unless the program succeeds, and returns all that it printed. */
    String runIn(Path folder) throws IOException, InterruptedException {
        Path log = Files.createTempFile(folder, "command", ".log");
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("JAVA_HOME", JAVA_HOME);
        Process process = builder.start();
        try {
            boolean ended = process.waitFor(MINUTES_UNTIL_HUNG, TimeUnit.MINUTES);
            String output = new String(Files.readAllBytes(log), UTF_8);
            assertTrue(ended, () -> words + " hangs:\n" + output);
            assertEquals(0, process.exitValue(), () -> words + " failed:\n" + output);
            return output;
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}

package dev.wirefield.examples.builds;

import java.nio.file.Path;
import java.util.Locale;

/** The published artifacts, as this build packaged them. */
enum Artifact {
    ANNOTATIONS,
    PROCESSOR,
    MESSAGES;

    static final String VERSION = System.getProperty("wirefield.version");

    /** Where the build installed them for the sample projects. */
    static final Path REPOSITORY = Path.of(System.getProperty("wirefield.repository"));

    Path jar() {
        return installed(".jar");
    }

    Path pom() {
        return installed(".pom");
    }

    Path attached(String classifier) {
        return Path.of("..", module(), "target", id() + "-" + VERSION + "-" + classifier + ".jar");
    }

    private Path installed(String extension) {
        return REPOSITORY.resolve(Path.of("dev", "wirefield", id(), VERSION, id() + "-" + VERSION + extension));
    }

    private String id() {
        return "wirefield-" + module();
    }

    private String module() {
        return name().toLowerCase(Locale.ROOT);
    }
}

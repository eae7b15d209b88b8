package dev.wirefield.examples.builds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What is published. */
class PackagingIT {
    @ParameterizedTest
    @CsvSource({"ANNOTATIONS, dev.wirefield", "PROCESSOR, dev.wirefield.processor", "MESSAGES, dev.wirefield.messages"})
    void hasAModuleName(Artifact artifact, String name) {
        assertTrue(ModuleFinder.of(artifact.jar()).find(name).isPresent());
    }

    @ParameterizedTest
    @CsvSource({
        "ANNOTATIONS, dev/wirefield/Field",
        "PROCESSOR, dev/wirefield/processor/MessageProcessor",
        "MESSAGES, dev/wirefield/messages/transport/Bth",
        "MESSAGES, dev/wirefield/messages/transport/BthAccessor"
    })
    void hasSourcesAndJavadoc(Artifact artifact, String type) throws IOException {
        assertTrue(contentsOf(artifact.attached("sources")).containsKey(type + ".java"));
        assertTrue(contentsOf(artifact.attached("javadoc")).keySet().stream()
                .anyMatch(name -> name.endsWith(type + ".html")));
    }

    @ParameterizedTest
    @EnumSource
    void onlyTheCatalogHasADependency(Artifact artifact) throws IOException {
        Path pom = artifact.pom();

        assertEquals(
                artifact == Artifact.MESSAGES ? List.of("wirefield-annotations") : List.of(),
                Xml.select(pom, "//dependency/artifactId | //parent/artifactId"));
        assertEquals(List.of(), Xml.select(pom, "//dependency/scope[. != 'compile']"));
    }

    @Test
    void theProcessorHasNoClassOutsideItsOwnPackages() throws IOException {
        Map<String, String> jar = contentsOf(Artifact.PROCESSOR.jar());

        assertTrue(jar.containsKey("dev/wirefield/processor/shaded/javapoet/JavaFile.class"));
        jar.forEach((name, bytes) -> {
            if (name.endsWith(".class")) {
                assertTrue(name.startsWith("dev/wirefield/processor/"), name);
                assertTrue(!bytes.contains("com/palantir/") && !bytes.contains("com/google/common/"), name);
            }
        });
    }

    @Test
    void theProcessorCarriesJavaPoetsLicence() throws IOException {
        Map<String, String> jar = contentsOf(Artifact.PROCESSOR.jar());

        assertTrue(jar.get("META-INF/NOTICE").contains("JavaPoet"));
        assertTrue(jar.get("META-INF/licenses/javapoet/LICENSE").contains("Version 2.0, January 2004"));
    }

    @Test
    void everyProcessorIsIsolatingInGradle() throws IOException {
        Map<String, String> jar = contentsOf(Artifact.PROCESSOR.jar());

        assertEquals(
                jar.get("META-INF/services/javax.annotation.processing.Processor")
                        .lines()
                        .map(processor -> processor + ",isolating")
                        .sorted()
                        .toList(),
                jar.get("META-INF/gradle/incremental.annotation.processors")
                        .lines()
                        .sorted()
                        .toList());
    }

    /** Each entry by name, a character for each byte. */
    private static Map<String, String> contentsOf(Path jar) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                contents.put(
                        entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), ISO_8859_1));
            }
        }
        return contents;
    }
}

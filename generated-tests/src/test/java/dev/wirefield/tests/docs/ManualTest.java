package dev.wirefield.tests.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Keeps the docs in step with the code. A fenced block directly under {@code <!-- from: path/from/root -->} must stand
 * in that file as consecutive lines, indentation, blank lines and Spotless switches aside. A line of only {@code ...}
 * or {@code // ...} skips ahead. Relative links must lead to a file, and to a heading if they name one.
 */
class ManualTest {
    @TempDir
    Path project;

    @TestFactory
    Stream<DynamicTest> everyPageQuotesAndLinksWhatExists() throws IOException {
        Manual manual = new Manual(Path.of(".."));
        assertTrue(Files.isDirectory(manual.root().resolve("generated-tests")), "run from the module's directory");
        return manual.pages().stream()
                .map(page -> dynamicTest(
                        page.toString(), () -> assertEquals(List.of(), manual.faultsOf(page), page.toString())));
    }

    @Test
    void aQuoteMayBeReindentedAndSkipAhead() throws IOException {
        assertEquals(List.of(), faultsOfQuote("one\n  two\n// ...\nfour\n...\nfive"));
    }

    @Test
    void aQuoteMayNotChangeDropOrReorderLines() throws IOException {
        assertEquals(List.of("A.java does not go on with: too"), faultsOfQuote("one\ntoo\nthree"));
        assertEquals(List.of("A.java does not go on with: three"), faultsOfQuote("one\nthree"));
        assertEquals(List.of("A.java does not go on with: one"), faultsOfQuote("two\n...\none"));
    }

    @Test
    void aMarkerNeedsItsFileAndItsBlock() throws IOException {
        assertEquals(List.of("no file to quote: B.java"), faultsOf("<!-- from: B.java -->\n```\none\n```"));
        assertEquals(List.of("the block quotes nothing"), faultsOf("<!-- from: A.java -->\n\n```\none\n```"));
        assertEquals(List.of("the block quotes nothing"), faultsOf("<!-- from: A.java -->"));
    }

    @Test
    void linksOutsideCodeMustResolve() throws IOException {
        String page = """
                # The `@Field` annotation
                [file](A.java) [heading](#the-field-annotation) [far](https://example.com) `[code](no)`
                ```
                [fenced](no)
                ```
                [lost](B.java) [renamed](README.md#fields)
                """;
        assertEquals(List.of("broken link: B.java", "broken link: README.md#fields"), faultsOf(page));
    }

    private List<String> faultsOfQuote(String block) throws IOException {
        return faultsOf("<!-- from: A.java -->\n```java\n" + block + "\n```\n");
    }

    private List<String> faultsOf(String page) throws IOException {
        Files.writeString(project.resolve("A.java"), "  one\n\n  // spotless:off\ntwo\nthree\nfour\nfive\n");
        Files.writeString(project.resolve("README.md"), page);
        Manual manual = new Manual(project);
        return manual.faultsOf(manual.pages().get(0));
    }
}

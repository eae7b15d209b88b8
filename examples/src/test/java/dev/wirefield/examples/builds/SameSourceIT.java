package dev.wirefield.examples.builds;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The compiler and the machine change no byte of what is generated. */
class SameSourceIT {
    private static final String[] LAYOUTS = {"Inspection", "Inspection_Position", "Invitation"};

    private static Build plain;

    @BeforeAll
    static void compileWithJavacInEnglish(@TempDir Path folder) throws Exception {
        plain = everyField(folder, JavaCompiler.JAVAC.command("-Duser.language=en", "-Duser.country=US"))
                .compileAll();
    }

    @Test
    void javacGeneratesEachClassAndItsTestsPass() throws Exception {
        for (String layout : LAYOUTS) {
            for (String ending : List.of("Accessor.java", "Fields.java", "RoundTripTest.java")) {
                assertTrue(plain.generatedSources().containsKey(layout + ending), layout + ending);
            }
        }
        plain.assertGeneratedTestsPass(LAYOUTS);
    }

    @Test
    void eclipsesCompiler(@TempDir Path folder) throws Exception {
        Build build = everyField(folder, JavaCompiler.ECJ.command()).compileAll();

        assertSameSource(build);
        build.assertGeneratedTestsPass(LAYOUTS);
    }

    /** Turkish cases the letter i its own way, and Egyptian Arabic has its own digits. */
    @ParameterizedTest
    @CsvSource({"tr, TR, ISO-8859-9", "ar, EG, ISO-8859-6"})
    void defaultLocale(String language, String country, String charset, @TempDir Path folder) throws Exception {
        Command javac = JavaCompiler.JAVAC.command(
                "-Duser.language=" + language, "-Duser.country=" + country, "-Dfile.encoding=" + charset);

        assertSameSource(everyField(folder, javac).generateAll());
    }

    @Test
    void crlfLineEndsInAPathWithSpaces(@TempDir Path folder) throws Exception {
        Build build = everyField(folder.resolve("My Projects"), JavaCompiler.JAVAC.command("-Dline.separator=\r\n"));
        for (Path source : Folders.files(build.folder(), ".java")) {
            Files.writeString(source, Files.readString(source).replace("\n", "\r\n"));
        }

        assertSameSource(build.generateAll());
    }

    private static Build everyField(Path folder, Command compiler) throws IOException {
        return new Build(Folders.copySample("every-field", folder), compiler);
    }

    private static void assertSameSource(Build build) throws IOException {
        Map<String, String> expected = plain.generatedSources();
        Map<String, String> actual = build.generatedSources();
        assertEquals(expected.keySet(), actual.keySet());
        expected.forEach((name, text) -> assertEquals(text, actual.get(name), name));
    }
}

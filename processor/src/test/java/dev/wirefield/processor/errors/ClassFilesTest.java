package dev.wirefield.processor.errors;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.wirefield.processor.errors.Javac.source;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.testing.compile.Compilation;
import dev.wirefield.Message;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mistakes that involve what was compiled earlier, and what is on the class path. */
class ClassFilesTest {
    private static final JavaFileObject HEADER = source("lib.Header", """
            @Message @Reserved(offset = 0, bits = "31:24") @Reserved(offset = 0, bits = "23:16")
            public interface Header { @Field(offset = 0, bits = "7:0") @Field(offset = 0, bits = "15:8") int tag(); }
            """);

    @TempDir
    Path library;

    @Test
    void inheritedDeclarationsCountAsIfInSource() throws Exception {
        install(HEADER);

        assertThat(compile("@Message interface App extends lib.Header { @Constant(7) int tag(); }"))
                .succeededWithoutWarnings();
        Compilation overlapping = compile("""
                @Message interface App extends lib.Header {
                    @Field(offset = 1) byte flags();
                }
                """);
        assertThat(overlapping).hadErrorCount(1);
        assertThat(overlapping)
                .hadErrorContaining("[wirefield:overlap] flags() overlaps @Reserved in bits 7:0")
                .inFile(overlapping.sourceFiles().get(0))
                .onLine(2);
    }

    @Test
    void aMistakeInAClassFileIsShownOnTheLayoutThatInheritsIt() throws Exception {
        install(source("lib.Tail", "public interface Tail { @Field(offset = 4) int tail(); }"));

        assertEquals(
                List.of(
                        "2: [wirefield:out-of-bounds] In lib.Tail, which App depends on: tail() reaches byte 7, but size = 4"
                                + " ends at byte 3. Check its offset and its width, or make size 8."),
                Javac.lines(compile("@Message(size = 4)\ninterface App extends lib.Tail {}")));
    }

    @Test
    void aLayoutCompiledWithoutTheProcessorCannotBeNestedOrTested() throws Exception {
        install(HEADER, source("lib.HeaderAccessor", "public class HeaderAccessor {}"));

        String rest = " needs lib.HeaderAccessor, but Header was compiled without it. Put wirefield-processor on the"
                + " processor path where Header is compiled.";
        assertEquals(
                List.of("2: [wirefield:nesting] header()" + rest, "4: [wirefield:tests] @RoundTripTests" + rest),
                Javac.lines(compile("""
                        @Message interface App {
                            @Field(offset = 0) lib.Header header();
                        }
                        @RoundTripTests(lib.Header.class) class Tests {}
                        """)));
    }

    @Test
    void aTypeThatAClassFileNeedsMayBeMissing() throws Exception {
        install(source("lib.Typed", """
                public interface Typed { @Field(offset = 0, word = 8) Kind kind(); }
                enum Kind { @Unknown ANY }
                """));
        Files.delete(library.resolve("lib/Kind.class"));

        assertEquals(
                List.of(
                        "1: [wirefield:unresolved] In lib.Typed, which App depends on: kind() uses a type, Kind, that the"
                                + " compiler cannot find, and that no processor generated. Check its spelling, its import and the"
                                + " class path."),
                Javac.lines(compile("@Message interface App extends lib.Typed {}")));
    }

    @Test
    void aTriggerMustSeeItsLayouts() throws Exception {
        install(source("lib.Local", "@Message interface Local {}"), source("Top", "@Message public interface Top {}"));

        assertEquals(
                List.of(
                        "1: [wirefield:tests] @RoundTripTests covers Top, which tests in this package cannot see. Put a trigger in its own package.",
                        "1: [wirefield:tests] @RoundTripTests covers lib.Local, which tests in this package cannot see. Make it public, or put a trigger in its own package."),
                Javac.lines(compile("@RoundTripTests(packages = {\"lib\", \"\"}) class App {}")));
    }

    @Test
    void aTriggerNeedsJUnit() throws Exception {
        assertEquals(
                List.of(
                        "2: [wirefield:tests] @RoundTripTests generates JUnit 5 tests, but org.junit.jupiter.api is not on the"
                                + " class path. Put the trigger in the test sources, and add junit-jupiter to their dependencies."),
                Javac.lines(
                        compile(
                                "@Message interface App { @Field(offset = 0) int a(); }\n@RoundTripTests(App.class) class Tests {}")));
    }

    private Compilation compile(String app) throws Exception {
        File annotations = new File(Message.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return Javac.compiler()
                .withClasspath(List.of(library.toFile(), annotations))
                .compile(source("app.App", app));
    }

    private void install(JavaFileObject... sources) throws IOException {
        for (JavaFileObject file : Javac.compiler("-proc:none").compile(sources).generatedFiles()) {
            Path target = library.resolve(file.getName().substring("/CLASS_OUTPUT/".length()));
            Files.createDirectories(target.getParent());
            try (InputStream bytes = file.openInputStream()) {
                Files.copy(bytes, target);
            }
        }
    }
}

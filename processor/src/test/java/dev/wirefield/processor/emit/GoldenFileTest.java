package dev.wirefield.processor.emit;

import static com.google.common.truth.Truth.assertWithMessage;
import static com.google.testing.compile.Compiler.javac;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.wirefield.processor.MessageProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Makes any change to the output show in review. To accept one, run this test with {@code -Dgolden.update}. */
class GoldenFileTest {
    private static final Path FOLDER = Path.of("src/test/resources/golden");

    @Test
    void theAccessorIsWhatWasReviewed() throws IOException {
        Compilation compilation = javac().withProcessors(new MessageProcessor())
                .withOptions("--release", "17")
                .compile(JavaFileObjects.forSourceString(
                        "wire.Timing", Files.readString(FOLDER.resolve("Timing.java.txt"))));
        String generated = compilation
                .generatedSourceFile("wire.TimingAccessor")
                .orElseThrow()
                .getCharContent(false)
                .toString();
        Path golden = FOLDER.resolve("TimingAccessor.java.txt");
        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(golden, generated);
        }

        assertWithMessage("To accept this output, rerun with -Dgolden.update")
                .that(generated)
                .isEqualTo(Files.readString(golden));
    }
}

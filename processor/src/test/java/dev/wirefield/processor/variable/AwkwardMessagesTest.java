package dev.wirefield.processor.variable;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wirefield.processor.errors.Javac;
import dev.wirefield.processor.testing.Calls;
import dev.wirefield.processor.testing.Project;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AwkwardMessagesTest {
    private static final String IMPORTS = "import dev.wirefield.parts.*; ";

    @TempDir
    Path root;

    @Test
    void aFamilyMayNotHoldItselfAboveItsTag() {
        String family = IMPORTS + """
                @Message sealed interface Tree { @Bits(8) int n(); %s java.util.List<Tree> children(); @Bits(8) int type(); }
                @Message @When("type == 0") non-sealed interface Leaf extends Tree {}
                """;
        assertEquals(
                List.of(
                        "1: [wirefield:nesting] children() closes a cycle, Tree -> Tree, above the family's tag, so each level would double the time of a read. Give it a @Length, or move it below the tag."),
                reportsOn(family.formatted("@Count(\"n\")")).stream()
                        .filter(report -> !report.contains("Mend that first"))
                        .toList());
        assertEquals(List.of(), reportsOn(family.formatted("@Length(\"n\")")));
    }

    @Test
    void namesThatHideTheJdk() throws IOException {
        Project project = new Project(root)
                .compile(
                        "package p;\n" + IMPORTS
                                + "@Message interface String { interface Arrays {} @Rest byte[] java(); }",
                        "package p;\n" + IMPORTS + "@Message interface Fixed { @Bits(8) int value(); }");
        try (URLClassLoader loader = project.load()) {
            Object builder = Calls.call(Calls.create(Calls.load(loader, "p.StringBuilder")), "setJava", new byte[] {7});
            assertArrayEquals(new byte[] {7}, (byte[]) Calls.call(builder, "java"));
        }
    }

    @Test
    void gettersNamedLikeTheGapsBetweenThem() throws IOException {
        Project project = new Project(root).compile(IMPORTS + """
                @Message @Length(value = "8", padded = true) interface Gaps {
                    @Terminator(1) @Align(2) byte[] slack();
                    @Terminator(2) byte[] slackPadding();
                }
                """);
        try (URLClassLoader loader = project.load()) {
            assertArrayEquals(new byte[] {1, 0, 2, 0, 0, 0, 0, 0}, built(loader, "GapsBuilder"));
        }
    }

    @Test
    void onlyAListTakesTheNameOfACursor() throws IOException {
        Project project = new Project(root).compile(IMPORTS + """
                @Message interface Flags {
                    @Bits(8) int hasText();
                    @When("hasText == 1") @Bits(8) java.util.OptionalInt textCursor();
                }
                """);
        try (URLClassLoader loader = project.load()) {
            Object view = Calls.call(
                    Calls.call(Calls.create(Calls.load(loader, "FlagsBuilder")), "setTextCursor", 5), "build");
            assertEquals(true, Calls.call(view, "hasTextCursor"));
        }
    }

    @Test
    void aVarintThatIsOnlyPassedBringsNoDecoder() throws IOException {
        Project project = new Project(root).compile(IMPORTS + """
                @Message sealed interface Entry {
                    @Varint(value = Varint.Encoding.VLQ, maxBytes = 10) long time();
                    @Bits(8) int type();
                    @Message @When("type == 1") non-sealed interface Note extends Entry { @Terminator(0) byte[] text(); }
                }
                """);
        try (URLClassLoader loader = project.load()) {
            assertEquals(List.of("measureVlq", "measureVlqIn64Bits"), methodsNamedWith("Vlq", loader, "EntryAccessor"));
        }
    }

    @Test
    void aConditionThatAlwaysHoldsBringsNoReader() throws IOException {
        Project project = new Project(root).compile(IMPORTS + """
                @Message interface Frame {
                    @Bits(8) int spare();
                    @When("3 != 1 || spare == 2") @Bits(8) java.util.OptionalInt extra();
                }
                """);
        try (URLClassLoader loader = project.load()) {
            assertEquals(List.of("setSpare"), methodsNamedWith("Spare", loader, "FrameBuilder"));
        }
    }

    @Test
    void aChecksumLeavesOutThePaddingOfFixedAndVariableMembersAlike() throws IOException {
        Project project = new Project(root).compile(IMPORTS + """
                @Message @Align(4) sealed interface Entry {
                    @Bits(16) @Checksum(Algorithm.FLETCHER_8) int sum();
                    @Bits(8) int type();
                    @Message @When("type == 1") non-sealed interface Fixed extends Entry {}
                    @Message @When("type == 2") non-sealed interface Moving extends Entry { @When("type == 0") @Bits(8) java.util.OptionalInt more(); }
                }
                """);
        try (URLClassLoader loader = project.load()) {
            // Over 00 00 t both of Fletcher's sums are t. A further zero would double the second.
            assertArrayEquals(new byte[] {1, 1, 1, 0}, built(loader, "Entry_FixedBuilder"));
            assertArrayEquals(new byte[] {2, 2, 2, 0}, built(loader, "Entry_MovingBuilder"));
        }
    }

    @Test
    void anUnsignedLengthOf64BitsIsNeverFilledInAsNegative() throws IOException {
        Project project = new Project(root).compile(IMPORTS + """
                @Message interface Words {
                    @Bits(64) long further();
                    @Length(value = "(further + 1) * 4", padded = true) byte[] data();
                    @Message interface Exact {
                        @Bits(64) long further();
                        @Length("further + 4") byte[] data();
                    }
                }
                """);
        try (URLClassLoader loader = project.load()) {
            assertArrayEquals(new byte[12], built(loader, "WordsBuilder"));
            assertEquals(
                    "Exact.further is unsigned, but further + 4 needs it to be negative",
                    assertThrows(IllegalStateException.class, () -> built(loader, "Words_ExactBuilder"))
                            .getMessage());
        }
    }

    @Test
    void aShortFieldIsCopiedWholeOrNotAtAllEvenOntoItself() throws IOException {
        Project project = new Project(root).compile(IMPORTS + """
                @Message interface Station {
                    @Length("7") byte[] address();
                    @Rest byte[] rest();
                }
                """);
        try (URLClassLoader loader = project.load()) {
            byte[] bytes = {1, 2, 3, 4, 5, 6, 7, 8, 9};
            Object view = Calls.call(Calls.load(loader, "StationAccessor"), "wrap", (Object) bytes);
            assertThrows(IndexOutOfBoundsException.class, () -> Calls.call(view, "copyAddressTo", bytes, 3));
            assertArrayEquals(new byte[] {1, 2, 3, 4, 5, 6, 7, 8, 9}, bytes);
            Calls.call(view, "copyAddressTo", bytes, 2);
            assertArrayEquals(new byte[] {1, 2, 1, 2, 3, 4, 5, 6, 7}, bytes);
        }
    }

    @Test
    void aFamilyBringsNoHelperForAGivenThatItNeverPasses() throws IOException {
        Project project = new Project(root).compile(IMPORTS + """
                @Message sealed interface Entry {
                    @Bits(64) long mode();
                    @Bits(8) int length();
                    @Length("length") @With("mode = mode") Body body();
                    @Bits(8) int type();
                    @Message @When("type == 1") non-sealed interface Note extends Entry {}
                    @Message interface Body { @Given int mode(); @Length("mode") byte[] data(); }
                }
                """);
        try (URLClassLoader loader = project.load()) {
            assertEquals(
                    List.of(false, true),
                    Stream.of("EntryAccessor", "Entry_NoteAccessor")
                            .map(name ->
                                    methodsNamedWith("within", loader, name).contains("within"))
                            .toList());
        }
    }

    @Test
    void aTypeNamedObjectLeavesAListOfMessagesAlone() throws IOException {
        Project project = new Project(root).compile(IMPORTS + """
                @Message interface Rows {
                    @Bits(8) int count();
                    @Count("count") java.util.List<Row> rows();
                    interface Object {}
                    @Message interface Row { @Terminator(9) byte[] data(); }
                }
                """);
        try (URLClassLoader loader = project.load()) {
            Object rows = Calls.create(Calls.load(loader, "RowsBuilder"));
            Calls.call(rows, "addRows", Calls.create(Calls.load(loader, "Rows_RowBuilder")));
            assertArrayEquals(new byte[] {1, 9}, (byte[]) Calls.call(rows, "toByteArray"));
        }
    }

    @Test
    void aChecksumCoversThePaddingThatAReaderTakesForTheRest() throws IOException {
        Project project = new Project(root).compile(IMPORTS + """
                @Message @Length(value = "words * 4", padded = true) interface Frame {
                    @Bits(8) int words();
                    @Bits(16) @Checksum(value = Algorithm.FLETCHER_8, from = "data", through = "data") int sum();
                    @Rest byte[] data();
                }
                """);
        try (URLClassLoader loader = project.load()) {
            // Each zero adds Fletcher's first sum to the second once more.
            Object frame = Calls.call(Calls.create(Calls.load(loader, "FrameBuilder")), "setData", new byte[] {0, 3});
            assertArrayEquals(new byte[] {2, 3, 12, 0, 3, 0, 0, 0}, (byte[]) Calls.call(frame, "toByteArray"));
        }
    }

    private static List<String> methodsNamedWith(String part, ClassLoader loader, String type) {
        return Stream.of(Calls.load(loader, type).getDeclaredMethods())
                .map(Method::getName)
                .filter(name -> name.contains(part))
                .sorted()
                .toList();
    }

    private static byte[] built(ClassLoader loader, String builder) {
        return (byte[]) Calls.call(Calls.create(Calls.load(loader, builder)), "toByteArray");
    }

    private static List<String> reportsOn(String source) {
        return Javac.lines(Javac.compiler("-proc:only").compile(Javac.source("Wire", source)));
    }
}

package dev.wirefield.processor.emit.roundtrip;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.processor.testing.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The tests of layouts at the limits fit a class file, and pass. The slowest need {@code -Dwirefield.limits=true}. */
class LargeLayoutsTest {
    @TempDir
    Path root;

    @Test
    void testsThatOutgrowTheirClassStillRun() throws Exception {
        String fields = each(200, "\n", i -> "@Field(offset = 0, bits = \"" + i + "\") boolean f" + i + "();");
        Project project = new Project(root);
        List<String> tests = run("@Message(numbering = Numbering.MSB0) interface Large {\n" + fields + "}");

        assertTrue(project.generated("LargeRoundTripTest.java").contains("@Nested"));
        assertEquals(
                200, tests.stream().filter(test -> test.endsWith("RoundTrips")).count());
        assertTrue(tests.contains("LargeRoundTripTest.toStringAndToDump"));
    }

    @Test
    @EnabledIfSystemProperty(named = "wirefield.limits", matches = "true")
    void aThousandScaledAndEnumFields() throws Exception {
        String fields = each(
                1000,
                "\n",
                i -> i % 50 == 0
                        ? "@Field(offset = " + 2 * i + ", word = 16) Many f" + i + "();"
                        : "@Scaled(factor = " + i + ".5) @Field(offset = " + 2 * i + ", bits = \"1:0\") double f" + i
                                + "();");
        List<String> tests = run(
                "enum Many { " + each(2000, ", ", i -> "@Code(" + 31 * i + ") A_RATHER_LONG_CONSTANT_" + i)
                        + ", @Unknown OTHER }",
                "@Message(word = 16, partial = true) interface Large {\n" + fields + "}");

        assertEquals(
                1000, tests.stream().filter(test -> test.endsWith("RoundTrips")).count());
    }

    @Test
    @EnabledIfSystemProperty(named = "wirefield.limits", matches = "true")
    void aMebibyteWithMillionsOfElementsAndAnExample() throws Exception {
        String hex = each(64, ", ", i -> '"' + "41".repeat(16_384) + '"');
        String values = each(3000, ", ", i -> "\"bit[" + (8 * i + 1) + "]=true\"");
        List<String> tests = run("""
                @Message(size = 1048576, numbering = Numbering.MSB0)
                @Example(hex = {%s}, values = {%s, "text=%s"})
                interface Large {
                    @Repeat(count = 2097152) @Field(offset = 0, bits = "0") boolean bit(int index);
                    @Field(offset = 262144, length = 60000) String text();
                    @Field(offset = 322144, length = 726432) byte[] data();
                }
                """.formatted(hex, values, "A".repeat(60_000)));

        assertTrue(tests.contains("LargeRoundTripTest.example1Part2"), tests::toString);
    }

    @Test
    void nestingWithBillionsOfPaths() throws Exception {
        IntFunction<String> level = i -> "@Message interface Level" + i + " { @Field(offset = 0) Level" + (i - 1)
                + " inner(); @Alias @Field(offset = 0) Level" + (i - 1) + " again(); }";
        List<String> tests = run(
                """
                class Levels {
                    @Message interface Level0 {
                        @Constant(7) @Field(offset = 0) byte tag();
                        @Field(offset = 1, length = 3) byte[] data();
                    }
                    %s
                }
                """.formatted(each(30, "\n", i -> level.apply(i + 1))),
                "@Message interface Large { @Repeat(count = 3) @Field(offset = 0) Levels.Level30 inner(int index); }");

        assertTrue(tests.contains("LargeRoundTripTest.setAllFromAnotherImplementation"), tests::toString);
    }

    private List<String> run(String... layouts) throws Exception {
        return new Project(root)
                .compile(layouts)
                .compile("@RoundTripTests(Large.class) class Wire {}")
                .runGeneratedTests()
                .assertGreen()
                .tests();
    }

    private static String each(int count, String separator, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(joining(separator));
    }
}

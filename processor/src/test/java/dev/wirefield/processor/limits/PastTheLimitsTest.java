package dev.wirefield.processor.limits;

import static dev.wirefield.processor.limits.LargeSources.each;
import static dev.wirefield.processor.limits.LargeSources.layout;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wirefield.processor.errors.Javac;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One past a limit is one error. */
class PastTheLimitsTest {
    @Test
    void oneByteTooMany() {
        String rest =
                " needs a message of 1048577 bytes, and the limit is 1048576 (1 MiB). Declare a smaller part, and wrap it at each offset.";

        assertEquals(
                List.of(
                        "1: [wirefield:limit] a()" + rest,
                        "2: [wirefield:limit] b()" + rest,
                        "3: [wirefield:limit] c(int)" + rest),
                reports(
                        "@Message interface A { @Field(offset = 1048576) byte a(); }",
                        "@Message interface B { @Field(offset = 1, length = 1048576) byte[] b(); }",
                        "@Message interface C { @Repeat(count = 8388609) @Field(offset = 0, bits = \"31\") boolean c(int i); }"));
    }

    @Test
    void oneDeclarationTooMany() {
        String rest =
                " has 1001 declarations (fields, pieces and reserved ranges), and the limit is 1000. Use @Repeat, or move some into a nested message.";

        assertEquals(
                List.of(
                        "1: [wirefield:limit] Fields" + rest,
                        "2: [wirefield:limit] Pieces" + rest,
                        "3: [wirefield:limit] Ranges" + rest,
                        "4: [wirefield:limit] Child" + rest),
                reports(
                        layout("Fields", 1001, i -> "@Field(offset = " + i + ") byte f" + i + "();"),
                        layout(
                                "Pieces",
                                143,
                                i -> "@Field(offset = " + i + ", bits = \"0, 1, 2, 3, 4, 5, 7:6\") int f" + i + "();"),
                        each(1001, i -> "@Reserved(offset = " + i + ", length = 1)") + " @Message interface Ranges {}",
                        "@Message interface Child extends Parent { @Field(offset = 1000) byte last(); }",
                        "interface Parent { " + each(1000, i -> "@Field(offset = " + i + ") byte f" + i + "();")
                                + " }"));
    }

    @Test
    void oneLevelTooMany() {
        assertEquals(
                List.of(
                        "1: [wirefield:limit] Level33 nests messages more than 32 deep, which is the limit. Flatten some levels."),
                reports(LargeSources.levels(33)));
    }

    @Test
    void aCycleLongerThanTheLimitIsRefusedToo() {
        List<String> reports = reports(
                each(200, i -> "@Message interface L" + i + " { @Field(offset = 0) L" + (i + 1) % 200 + " next(); }"));

        assertEquals(200, reports.size());
        assertEquals(
                List.of(),
                reports.stream()
                        .filter(report ->
                                !report.contains("[wirefield:limit]") && !report.contains("[wirefield:nesting]"))
                        .toList());
    }

    private static List<String> reports(String... lines) {
        return Javac.lines(Javac.compiler("-proc:only").compile(Javac.source("Wire", String.join("\n", lines))));
    }
}

package dev.wirefield.processor.errors;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No attribute can overflow its way past a check. */
class ExtremeNumbersTest {
    /** Times 8, the powers of two wrap around to small numbers. */
    private static final List<Integer> NUMBERS = List.of(
            Integer.MIN_VALUE,
            Integer.MIN_VALUE + 1,
            -(1 << 29),
            -8,
            -1,
            1 << 28,
            1 << 29,
            1 << 30,
            Integer.MAX_VALUE - 7,
            Integer.MAX_VALUE - 3,
            Integer.MAX_VALUE);

    private static final List<String> LAYOUTS = List.of(
            "@Message(size = #) interface X { @Field(offset = 0) int a(); }",
            "@Message(word = #) interface X { @Field(offset = 0) int a(); }",
            "@Message interface X { @Field(offset = #) long a(); }",
            "@Message(size = 8) interface X { @Field(offset = #) long a(); }",
            "@Message interface X { @Field(offset = #, word = 64, bits = \"63:1\") long a(); }",
            "@Message interface X { @Field(offset = #) Inner a(); }",
            "@Message interface X { @Field(offset = 0, word = #) int a(); }",
            "@Message interface X { @Field(offset = 1, length = #) byte[] a(); }",
            "@Message interface X { @Field(offset = #, length = #) String a(); }",
            "@Message @Reserved(offset = #, length = #) interface X {}",
            "@Message interface X { @Field(offset = 0, bits = \"#:0\") int a(); }",
            "@Message(order = Endian.LITTLE) interface X { @Field(offset = 0, bits = \"#\") boolean a(); }",
            "@Message(order = Endian.LITTLE) @Reserved(offset = #, bits = \"#99999999:0\") interface X {}",
            "@Message(order = Endian.LITTLE) @Reserved(offset = 0, bits = \"#9999999999\") interface X {}",
            "@Message interface X { @Repeat(count = #) @Field(offset = 0) long a(int i); }",
            "@Message interface X { @Repeat(count = 17, stride = #) @Field(offset = 0) byte a(int i); }",
            "@Message interface X { @Alias @Repeat(count = #, stride = #) @Field(offset = 0) Inner a(int i); }",
            "@Message interface X { @Constant(#) @Field(offset = 0, word = 24) int a(); }",
            "@Message interface X { @Scaled(factor = #, bias = #) @Field(offset = 0, word = 32) int a(); }",
            "@Message interface X { enum E { @Code(#) A, @Unknown B } @Field(offset = 0, word = 24) E a(); }",
            "@Message @Example(hex = \"00\", values = \"a[#]=0\") interface X { @Repeat(count = 1) @Field(offset = 0) byte a(int i); }");

    @Test
    void eachGivesOneTaggedErrorOnItsLine() {
        List<String> lines = new ArrayList<>();
        for (String layout : LAYOUTS) {
            for (int number : NUMBERS) {
                lines.add(layout.replace("#", Integer.toString(number)).replace(" X ", " X" + lines.size() + " "));
            }
        }
        String source = String.join("\n", lines) + "\n@Message interface Inner { @Field(offset = 0) long a(); }";

        List<String> refused = Javac.reports(Javac.compiler().compile(Javac.source("Wire", source))).stream()
                .map(report -> report.text().matches("\\[wirefield:(?!internal|uncovered)[a-z-]+] .*")
                        ? lines.get((int) report.line() - 1)
                        : report.toString())
                .toList();

        assertEquals(String.join("\n", lines), String.join("\n", refused));
    }
}

package dev.wirefield.processor.errors;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What no round ever brings. javac adds its own errors here, which are left out. */
class UnresolvedTest {
    private static final String CURE =
            " that the compiler cannot find, and that no processor generated. Check its spelling, its import and the class path.";

    @Test
    void isReportedWhereItIsUsed() {
        assertEquals(
                List.of(
                        "2: [wirefield:unresolved] kind() uses a type, Missing," + CURE,
                        "5: [wirefield:unresolved] a() uses a constant or class in offset" + CURE,
                        "8: [wirefield:unresolved] Child uses an interface, Missing," + CURE,
                        "10: [wirefield:unresolved] A uses a constant or class in value" + CURE,
                        "13: [wirefield:unresolved] @RoundTripTests uses a constant or class in value" + CURE),
                tagged("""
                        @Message interface Typed {
                            @Field(offset = 0) Missing kind();
                        }
                        @Message interface Placed {
                            @Field(offset = Missing.OFFSET)
                            int a();
                        }
                        @Message interface Child extends Missing {}
                        enum Kind {
                            @Code(Missing.CODE) A
                        }
                        @Message interface Coded { @Field(offset = 0, word = 8) Kind kind(); @Field(offset = 1) Typed typed(); }
                        @RoundTripTests(Missing.class) class Tests {}
                        """));
    }

    @Test
    void aDeclaredSetterIsNotLeftWaitingForItsOwnAccessor() {
        List<String> reports =
                tagged("@Message interface Fluent { @Field(offset = 0) int a(); FluentAccessor setA(int a); }");

        assertEquals(
                List.of("1: [wirefield:getter] setA(int) is abstract"),
                reports.stream().map(text -> text.replaceFirst(" but .*", "")).toList());
    }

    @Test
    void whatJavacRefusesInAnAnnotationDrawsNothingMore() {
        assertEquals(List.of(), tagged("""
                @Message interface NoOffset { @Field int a(); }
                @Message(size = "4") interface Text { @Field(offset = 0) int a(); }
                @Message(order = 1) interface Order { @Field(offset = 0) int a(); }
                @Message interface List { @Field(offset = {1, 2}) int a(); }
                @Message @Example(hex = 1) @Example(hex = {{"00"}}) interface Hex { @Field(offset = 0) byte a(); }
                @Message @Reserved(offset = Missing.A) @Reserved(offset = 1.5) interface Repeated {}
                """));
    }

    private static List<String> tagged(String source) {
        return Javac.lines(Javac.compiler().compile(Javac.source("Wire", source))).stream()
                .filter(line -> line.contains("[wirefield:"))
                .toList();
    }
}

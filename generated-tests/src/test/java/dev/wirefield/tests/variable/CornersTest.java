package dev.wirefield.tests.variable;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.Code;
import dev.wirefield.Message;
import dev.wirefield.Repeat;
import dev.wirefield.Unknown;
import dev.wirefield.parts.Bits;
import dev.wirefield.parts.Count;
import dev.wirefield.parts.Given;
import dev.wirefield.parts.Length;
import dev.wirefield.parts.Otherwise;
import dev.wirefield.parts.Rest;
import dev.wirefield.parts.Skip;
import dev.wirefield.parts.Terminator;
import dev.wirefield.parts.Until;
import dev.wirefield.parts.Varint;
import dev.wirefield.parts.When;
import dev.wirefield.tests.formats.internet.Tcp_NoOperationBuilder;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** Combinations that few formats have. */
class CornersTest {
    @Message
    interface Ones {
        @Skip(before = 4, fill = 1)
        @Bits(1)
        @Repeat(count = 4)
        boolean flag(int index);

        @Rest
        byte[] data();
    }

    @Message
    interface Triples {
        @Bits(24)
        @Terminator(0)
        List<Integer> all();
    }

    @Message
    interface Link {
        @Bits(8)
        int next();
    }

    @Message
    interface Chain {
        @Bits(8)
        int more();

        @When("more != 0")
        @Until("next == 0")
        Optional<List<Link>> links();

        @Rest
        byte[] data();
    }

    @Message
    interface Few {
        @Bits(8)
        int count();

        @Rest
        @Count("count")
        List<Link> links();
    }

    @Message
    interface Sized {
        @Given
        int size();

        @Length("size")
        byte[] data();
    }

    @Message
    interface Wide {
        @Given
        boolean wide();

        @When("wide")
        @Bits(16)
        OptionalInt large();

        @Otherwise
        @Bits(8)
        OptionalInt small();

        @Length("wide ? large : small")
        byte[] data();
    }

    @Message
    interface To {
        @Bits(8)
        int to();

        @When("to == 1")
        @Terminator(0)
        Optional<String> name();
    }

    @Message
    @Length("length")
    sealed interface Late {
        @Bits(8)
        int length();

        @Terminator(0)
        String name();

        @Bits(8)
        int type();

        @Message
        @When("type == 0")
        non-sealed interface Large extends Late {
            @Bits(64)
            long value();
        }

        @Message
        @When("type == 1")
        non-sealed interface Small extends Late {}
    }

    @Message
    interface Lates {
        @Rest
        List<Late> all();
    }

    @Message
    sealed interface Outer {
        @Bits(8)
        int type();

        @Message
        @When("type == 1")
        sealed interface Inner extends Outer {
            @Bits(8)
            int subtype();
        }

        @Message
        @When("subtype == 2")
        non-sealed interface Leaf extends Inner {}
    }

    enum Colour {
        @Code(1)
        RED,
        @Code(200)
        BLUE,
        @Unknown
        OTHER
    }

    @Message
    interface Inks {
        @Bits(8)
        @Terminator(0)
        List<Colour> inks();

        @Varint(Varint.Encoding.LEB128)
        Colour paper();
    }

    @Message
    interface Palette {
        @Bits(8)
        @Rest
        List<Colour> all();
    }

    @Test
    void oneEnumHasNarrowAndWideCodes() {
        assertEquals(
                List.of(Colour.BLUE),
                new CornersTest_InksBuilder().addInks(Colour.BLUE).inks());
        assertEquals(
                List.of(Colour.BLUE),
                new CornersTest_PaletteBuilder().addAll(Colour.BLUE).all());
    }

    @Test
    void reservedOnesShareAByteWithAnArray() {
        assertEquals("f1", hex(new CornersTest_OnesBuilder().setFlag(3, true).toByteArray()));
    }

    @Test
    void measureAsksForNoMoreThanATerminator() {
        assertEquals(4, CornersTest_TriplesAccessor.measure(bytes("010203"), 0, 3));
    }

    @Test
    void anAbsentListNeedsNoLastElement() {
        var chain = new CornersTest_ChainBuilder().setData(bytes("07")).build();
        assertEquals("0007", hex(chain.toByteArray()));
        assertFalse(chain.linksCursor().next());
    }

    @Test
    void aMalformedListIsNotCut() {
        assertFalse(CornersTest_FewAccessor.wrapTruncated(bytes("010203"), 0, 3).isTruncated());
    }

    @Test
    void aGivenThatWasSetIsNotOverridden() {
        var builder = new CornersTest_SizedBuilder().setSize(1).setData(bytes("0102"));
        assertEquals(
                "Sized.size is 1, but the parts need 2",
                assertThrows(IllegalStateException.class, builder::toByteArray).getMessage());
    }

    @Test
    void aGivenIsNotChangedForAShorterLength() {
        assertEquals(
                "000107",
                hex(new CornersTest_WideBuilder()
                        .setWide(true)
                        .setData(bytes("07"))
                        .toByteArray()));
    }

    @Test
    void aGetterNamedToIsFilledIn() {
        assertEquals("016100", hex(new CornersTest_ToBuilder().setName("a").toByteArray()));
    }

    @Test
    void aFamilyThatLacksItsTagIsShortWhateverItsFirstMemberNeeds() {
        assertThrows(IndexOutOfBoundsException.class, () -> CornersTest_LateAccessor.wrap(bytes("0461")));
    }

    @Test
    void aPartAboveTheTagThatCrossesTheLengthIsMalformed() {
        assertThrows(IllegalArgumentException.class, () -> CornersTest_LateAccessor.wrap(bytes("0361616161")));
    }

    @Test
    void aCursorRefusesAnotherMemberAlike() {
        var cursor = CornersTest_LatesAccessor.wrap(bytes("030001")).allCursor();
        assertTrue(cursor.next());
        assertEquals(
                "Lates.all[0] at byte 0 is no Large",
                assertThrows(IllegalArgumentException.class, cursor::asLarge).getMessage());
    }

    @Test
    void anInnerFamilyOfFixedMembersTestsTheOuterTag() {
        assertEquals(2, CornersTest_Outer_InnerAccessor.wrap(bytes("0102")).subtype());
        assertThrows(IllegalArgumentException.class, () -> CornersTest_Outer_InnerAccessor.wrap(bytes("0902")));
    }

    @Test
    void aBuilderWithNothingToCopyStillRefusesNull() {
        assertThrows(NullPointerException.class, () -> new Tcp_NoOperationBuilder(null));
    }

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex);
    }

    private static String hex(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }
}

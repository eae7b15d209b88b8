package dev.wirefield.tests.behaviour;

import static dev.wirefield.tests.behaviour.Fixtures.assertRefused;
import static dev.wirefield.tests.behaviour.Fixtures.bytes;
import static dev.wirefield.tests.behaviour.Fixtures.hex;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.Constant;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Reserved;
import org.junit.jupiter.api.Test;

class InheritanceTest {
    // spotless:off
    @Message
    @Reserved(offset = 1, word = 8)
    interface Header {
        @Field(offset = 0, word = 8) int type();

        default boolean isRequest() { return type() % 2 == 1; }
        static int version() { return 2; }
    }

    /** No message itself: it only lends its field. */
    interface Addressed extends Header {
        @Field(offset = 2, word = 8) int node();
    }

    @Message
    interface Ping extends Addressed, Header {
        @Override @Constant(9) int type();
        @Field(offset = 3, word = 8) int token();

        default int reply() { return token() + node(); }
    }

    @Message(partial = true)
    interface Legacy extends Addressed {
        @Override @Field(offset = 3, word = 8) int type();
        @Override default int node() { return 1; }
    }
    // spotless:on

    @Test
    void anOverrideMayMoveAFieldOrTakeItOffTheWire() {
        InheritanceTest_LegacyAccessor legacy = InheritanceTest_LegacyAccessor.wrap(bytes("05 06 07 08"));

        assertEquals(8, legacy.type());
        assertEquals(1, legacy.node());
        assertEquals("05 00 07 08", hex(legacy.setAll(legacy).toByteArray()));
    }

    @Test
    void aChildHasItsAncestorsFieldsAndReservedBitsOnce() {
        InheritanceTest_PingAccessor source = InheritanceTest_PingAccessor.wrap(bytes("01 02 03 04"));
        InheritanceTest_PingAccessor ping = InheritanceTest_PingAccessor.wrap(bytes("FF FF FF FF"));

        assertEquals("09 00 03 04", hex(ping.setAll(source).toByteArray()));
        assertTrue(ping.toString().endsWith("Ping[type=9, node=3, token=4]"), ping.toString());
    }

    @Test
    void anOverrideFixesTheTagForTheChildAlone() {
        byte[] bytes = InheritanceTest_PingAccessor.allocate().toByteArray();
        assertEquals("09 00 00 00", hex(bytes));

        InheritanceTest_HeaderAccessor.wrap(bytes).setType(12).checkConstants();
        assertRefused(
                IllegalStateException.class,
                InheritanceTest_PingAccessor.wrap(bytes)::checkConstants,
                "type",
                "9",
                "12");
        assertThrows(
                NoSuchMethodException.class, () -> InheritanceTest_PingAccessor.class.getMethod("setType", int.class));
    }

    @Test
    void aChildIsASourceForItsParent() {
        Header ping = InheritanceTest_PingAccessor.allocate();
        assertEquals(
                "09 00",
                hex(InheritanceTest_HeaderAccessor.allocate().setAll(ping).toByteArray()));
    }

    @Test
    void defaultAndStaticMethodsAreLeftAlone() {
        Ping ping = InheritanceTest_PingAccessor.allocate().setNode(30).setToken(12);

        assertEquals(42, ping.reply());
        assertTrue(ping.isRequest());
        assertEquals(2, Header.version());
    }
}

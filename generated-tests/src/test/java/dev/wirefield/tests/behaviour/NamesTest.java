package dev.wirefield.tests.behaviour;

import static dev.wirefield.tests.behaviour.Fixtures.assertMentions;
import static dev.wirefield.tests.behaviour.Fixtures.bytes;
import static dev.wirefield.tests.behaviour.Fixtures.hex;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Repeat;
import dev.wirefield.Scaled;
import org.junit.jupiter.api.Test;

class NamesTest {
    // spotless:off
    @Message(word = 8)
    interface Bean {
        @Field(offset = 0, word = 8) @Scaled(factor = 2) int getPsn();
        @Field(offset = 1, bits = "7") boolean isLast();
        @Field(offset = 1, bits = "6") boolean issued();
        @Field(offset = 1, bits = "5:3") int getaway();
        @Field(offset = 1, bits = "2:0") int isCount();
        @Field(offset = 2, length = 1) byte[] getData();
    }

    /** Names that generated code might want for itself. */
    @Message
    interface Awkward {
        @Field(offset = 0) byte value();
        @Field(offset = 1) byte offset();
        @Field(offset = 2) byte length();
        @Field(offset = 3) byte size();
        @Field(offset = 4) byte buffer();
        @Field(offset = 5, length = 1) byte[] bytes();
        @Field(offset = 6) @Repeat(count = 2) byte index(int index);
        @Field(offset = 8) byte clear();
        @Field(offset = 9) byte wrap();
        @Field(offset = 10) byte source();
        @Field(offset = 11) byte array();
        @Field(offset = 12) byte java();
        @Field(offset = 13, length = 1) String text();
    }
    // spotless:on

    @Test
    void settersDropABeanPrefixAndReadersKeepIt() {
        byte[] bytes = new byte[3];
        NamesTest_BeanAccessor bean = NamesTest_BeanAccessor.wrap(bytes);
        bean.setPsnRaw(1).setPsnExact(4).setLast(true).setData(bytes("07"));
        NamesTest_BeanFields.setPsn(bytes, 0, 6);

        assertEquals("03 80 07", hex(bytes));
        assertEquals(3, bean.getPsnRaw());
        assertEquals(7, bean.getDataView().get());
        assertEquals(6, NamesTest_BeanFields.getPsn(bytes, 0));
        assertTrue(NamesTest_BeanFields.isLast(bytes, 0));
    }

    @Test
    void whatOnlyLooksLikeAPrefixStays() {
        NamesTest_BeanAccessor bean = NamesTest_BeanAccessor.allocate();
        assertEquals(
                "00 53 00", hex(bean.setIssued(true).setGetaway(2).setIsCount(3).toByteArray()));
    }

    @Test
    void awkwardNamesSimplyWork() {
        NamesTest_AwkwardAccessor awkward = NamesTest_AwkwardAccessor.allocate();
        awkward.setValue(1).setOffset(2).setLength(3).setSize(4).setBuffer(5);
        awkward.setBytes(bytes("06")).setIndex(1, 8).setClear(9).setWrap(10);
        awkward.setSource(11).setArray(12).setJava(13).setText("A");

        assertEquals("01 02 03 04 05 06 00 08 09 0A 0B 0C 0D 41", hex(awkward.toByteArray()));
        assertEquals(10, NamesTest_AwkwardFields.wrap(awkward.toByteArray(), 0));
        assertMentions(awkward.toString(), "value=1, offset=2, length=3, size=4, buffer=5");
    }
}

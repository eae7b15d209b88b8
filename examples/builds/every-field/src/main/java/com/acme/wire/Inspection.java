package com.acme.wire;

import dev.wirefield.Alias;
import dev.wirefield.Code;
import dev.wirefield.Constant;
import dev.wirefield.Endian;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Repeat;
import dev.wirefield.Reserved;
import dev.wirefield.Scaled;
import dev.wirefield.Signed;
import dev.wirefield.Text;
import dev.wirefield.Unknown;

/** Every kind of field. Many names hold an i or an I, which a Turkish locale cases differently. */
@Message(size = 68)
@Reserved(offset = 4, bits = "29:24")
@Reserved(offset = 67, length = 1)
public interface Inspection extends Header {
    int TEXT_OFFSET = 40;

    @Override @Constant(0x49)                 int id();
    @Field(offset = 4, bits = "31")           boolean isIdle();
    @Field(offset = 4, bits = "30")           boolean inverted();
    @Field(offset = 4, word = 8) @Alias @Hex  int flags();
    @Field(offset = 4, bits = "23:12") @Signed int incline();
    @Field(offset = 4, bits = "3:0, 11:8")    int interleaved();
    @Field(offset = 4, bits = "7:4")
    @Field(offset = 8, bits = "31:16")        int getIssue();
    @Field(offset = 10, order = Endian.LITTLE) short inlet();
    @Field(offset = 12)                       long instant();
    @Field(offset = 20)                       float intensity();
    @Field(offset = 24)                       double integral();
    @Field(offset = 32, word = 16) @Signed @Scaled(divisor = 100, bias = -273.15) double celsius();
    @Field(offset = 34, word = 8) @Scaled(factor = 4, bias = 1000) int interval();
    @Field(offset = 35)                       byte item();
    @Field(offset = 36, bits = "31:28") @Repeat(count = 8) int nibble(int index);
    @Field(offset = TEXT_OFFSET, length = 4)  String title();
    @Field(offset = TEXT_OFFSET + 4, length = 4) @Text(charset = "iso-8859-1", pad = ' ') String initials();
    @Field(offset = 48, length = 3)           byte[] image();
    @Field(offset = 51, word = 32)            Issuer issuer();
    @Field(offset = 55)                       Position position();
    @Field(offset = 59) @Repeat(count = 2)    Position itinerary(int index);

    default boolean isUrgent() {
        return priority() == Priority.IMMEDIATE;
    }

    /** Codes too sparse for a plain table. */
    enum Issuer {
        @Code(0x80010000) INTERNAL,
        @Code(7) IMPORTED,
        @Unknown UNLISTED
    }

    /** A nested type, and a nested message. */
    @Message(size = 4, order = Endian.LITTLE)
    @Example(hex = "FF 2F 00 00", values = {"x=-1", "y=2"})
    @Example(hex = {"0x01, 0x00,", "0xF0, 0xFF"}, values = "x=1")
    interface Position {
        @Field(offset = 0, bits = "11:0") @Signed int x();
        @Field(offset = 0, bits = "31:12")        int y();
    }
}

import dev.wirefield.*;

class Coverage {
    @Message interface Beside {
        @Field(offset = 0, bits = "27:20") int high();
        @Field(offset = 0, bits = "23:4") int low();
        //! [wirefield:overlap] low() overlaps high() in bits 23:20 of the 32-bit word at byte 0.
        //|           31    24 23    16 15     8 7      0
        //|   high()  ....#### ####.... ........ ........  bits 27:20 of the big-endian 32-bit word at byte 0
        //|   low()   ........ ######## ######## ####....  bits 23:4 of the big-endian 32-bit word at byte 0
        //|                    ^^^^
        //| Move or narrow one of them, or mark a getter @Alias if it is a second view of the bits.
    }

    @Message(order = Endian.LITTLE, word = 16) interface Orders {
        @Field(offset = 0, bits = "7:0") int intel();
        @Field(offset = 0, bits = "4:11", order = Endian.BIG, numbering = Numbering.MSB0) int motorola();
        //! [wirefield:overlap] motorola() overlaps intel() in bits 4:7 of the 16-bit word at byte 0.
        //|               0      7 8     15
        //|   intel()     ######## ........  bits 7:0, little-endian, from byte 0
        //|   motorola()  ....#### ####....  bits 4:11 (MSB0), big-endian, from byte 0
        //|                   ^^^^ ...
    }

    @Message(word = 8) interface Itself {
        @Field(offset = 0, bits = "7:4, 4:0") int twice();
        //! [wirefield:overlap] twice() overlaps itself in bit 4 of the 8-bit word at byte 0.
        //|            7      0
        //|   twice()  ####....  bits 7:4 of byte 0
        //|   twice()  ...#####  bits 4:0 of byte 0
        //|               ^
        //| Name each bit in one piece only.
    }

    @Message
    @Reserved(offset = 0, length = 4)
    @Reserved(offset = 4, length = 4)
    @Reserved(offset = 3, word = 8)
    //! [wirefield:overlap] @Reserved overlaps @Reserved in bits 7:0 of the 8-bit word at byte 3. ...
    interface Ranges {
        @Field(offset = 7) byte onReserved();
        //! [wirefield:overlap] onReserved() overlaps @Reserved in bits 7:0 of the 8-bit word at byte 7. ...
        @Repeat(count = 4, stride = 16) @Field(offset = 8) byte even(int index);
        @Repeat(count = 4, stride = 24) @Field(offset = 9) byte odd(int index);
        //! [wirefield:overlap] odd(int) overlaps even(int) in bits 7:0 of the 8-bit word at byte 12. ...
    }

    // A mistake in a field's meaning does not hide one in its place.
    @Message interface Together {
        @Field(offset = 0, bits = "31:16") byte narrow();
        //! [wirefield:width] ...
        @Field(offset = 0, bits = "16:0") int next();
        //! [wirefield:overlap] next() overlaps narrow() in bit 16 ...
    }

    @Message interface Bytewise {
    //! [wirefield:uncovered] Bytewise leaves 27 bits uncovered: bytes 0 to 2, bits 2:0 of byte 3.
    //| Its fields lie here: version() in byte 3.
    //| Note that bits counts inside the 32-bit word at offset; to count inside one byte, state word = 8.
    //| Cover the rest with @Field or @Reserved, or declare @Message(partial = true).
        @Field(offset = 0, bits = "7:3") int version();
    }

    @Message(size = 2, numbering = Numbering.MSB0) interface OnlyAnAlias {
    //! [wirefield:uncovered] OnlyAnAlias leaves 15 bits uncovered: bits 1:7 of byte 0, byte 1.
    //| Its fields lie here: flag() in byte 0, all() in bytes 0 to 1.
    //| Cover the rest with @Field or @Reserved, or declare @Message(partial = true).
        @Field(offset = 0, bits = "0") boolean flag();
        @Alias @Field(offset = 0) short all();
    }

    @Message(word = 8) interface Comb {
    //! [wirefield:uncovered] Comb leaves 400 bits uncovered: bit 6 of byte 0, bit 4 of byte 0, bit 2 of byte 0, bit 0 of byte 0, bit 6 of byte 1, bit 4 of byte 1, bit 2 of byte 1, bit 0 of byte 1, bit 6 of byte 2, bit 4 of byte 2, bit 2 of byte 2, bit 0 of byte 2 and 388 more. ...
        @Repeat(count = 400, stride = 2) @Field(offset = 0, bits = "7") boolean tooth(int index);
    }
}

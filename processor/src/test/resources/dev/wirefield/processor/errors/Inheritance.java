import dev.wirefield.*;

class Inheritance {
    @Message interface Header { @Field(offset = 4) int tag(); @Field(offset = 0) int id(); }

    @Message(order = Endian.LITTLE) interface Little extends Header {}
    //! [wirefield:inheritance] Little is little-endian LSB0 with 32-bit words, but its parent Inheritance.Header is big-endian LSB0 with 32-bit words, so the inherited fields would move. Give both the same @Message order, numbering and word, or nest the parent as a field.
    interface Between extends Header {}
    @Message(word = 16) interface Grandchild extends Between {}
    //! [wirefield:inheritance] Grandchild is big-endian LSB0 with 16-bit words, ...

    interface Left { @Field(offset = 0) int a(); }
    interface Right { @Field(offset = 4) int a(); }
    @Message interface Both extends Left, Right {}
    //! [wirefield:inheritance] Both inherits a() from both Inheritance.Left and Inheritance.Right, which declare it differently. Override it with a @Field of its own.

    // The child is blamed, though its field comes first on the wire.
    @Message interface Child extends Header {
        @Alias @Field(offset = 0) int id();
        @Field(offset = 0) long wide();
        //! [wirefield:overlap] wide() overlaps tag() ...
    }

    interface Tail {
        @Field(offset = 4) int tail();
        //! [wirefield:out-of-bounds] tail() reaches byte 7, but size = 4 ends at byte 3. Check its offset and its width, or make size 8.
        //| Found as inherited by Inheritance.Short.
    }
    @Message(size = 4) interface Short extends Tail {}

    @Message interface Wrong {
        @Field(offset = -1) int once();
        //! [wirefield:offset] once() has offset = -1. An offset counts bytes from the message's start: use 0 or more.
    }
    @Message interface Heir extends Wrong {}

    @Message interface Tagged extends Header {
        @Constant(1L << 32)
        //! [wirefield:constant] tag() has @Constant(4294967296), ...
        int tag();
    }
}

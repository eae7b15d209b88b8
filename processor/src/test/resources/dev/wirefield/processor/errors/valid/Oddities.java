import dev.wirefield.*;

class Oddities {
    enum Opaque { @Unknown ANY }
    enum Old { @Deprecated @Code(0) A, @Deprecated(forRemoval = true) @Unknown B }

    @Message interface Deprecations {
        @Deprecated @Field(offset = 0) byte before();
        @Field(offset = 1, word = 8) Old old();
        @Field(offset = 2, word = 8) Opaque opaque();
    }

    enum $Kind$L { @Code(0) $, @Code(1) GR\u00d6SSE, @Unknown $T }
    @Message interface $Dollar$S {
        @Field(offset = 0) byte $();
        @Field(offset = 1, word = 8) $Kind$L a$L();
        @Field(offset = 2, length = 2) byte[] $N$$();
    }
    @Message interface Gr\u00f6\u00dfe {
        @Field(offset = 0, word = 8) int \u00df();
        @Field(offset = 1, word = 8) int \u957f\u5ea6();
        @Field(offset = 2, length = 2) String \ud835\udc65();
        @Field(offset = 4) $Dollar$S __();
    }

    /** Says "quotes", $L, *&#47; and C:\\users. */
    @Message
    @Example(hex = "22 2a 2f 24 4c 5c 75", values = "note=\"*/$L\\u")
    interface Texts {
        /** Says {@code "\\u0022"} and $1S. */
        @Text(pad = '\\') @Field(offset = 0, length = 7) String note();
    }

    @Message interface Beans {
        @Field(offset = 0) byte point();
        @Field(offset = 1) byte setPoint();
        @Scaled(factor = 2) @Field(offset = 2, word = 8) double level();
        @Repeat(count = 2) @Scaled(factor = 3) @Field(offset = 3, word = 8) double getLevel(int index);
        @Field(offset = 5, length = 2) byte[] all();
    }

    @Message(size = 1, partial = true) interface NoFields {}
    @Message @Reserved(offset = 0, length = 3) interface AllReserved {}
    @Message interface Lone { @Repeat(count = 1, stride = Integer.MAX_VALUE) @Field(offset = 0) int a(int index); }
    @Message interface Extremes {
        @Constant(Long.MIN_VALUE) @Field(offset = 0) long a();
        @Constant(Integer.MIN_VALUE) @Field(offset = 8) int b();
        @Scaled(factor = -1, bias = Integer.MAX_VALUE) @Field(offset = 12, word = 32) int c();
        @Scaled(bias = Long.MIN_VALUE) @Field(offset = 16, word = 64) long d();
        @Scaled(factor = Double.MIN_VALUE) @Field(offset = 24, word = 8) double e();
    }

    static class Outer<T> {
        @Message protected interface Inner { @Field(offset = 0) int a(); }
    }
}

package dev.wirefield;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says where a getter's value lies. {@code bits} counts inside the word that starts at {@code offset}, so
 * {@code offset = 40, bits = "7:3"} is the top five bits of byte 43, the last byte of a big-endian 32-bit word.
 *
 * <p>A getter returns a primitive, an enum whose constants have a {@link Code}, {@code byte[]}, {@code String} or
 * another {@link Message}. Repeat the annotation for a value that is split across words, most significant piece first.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
@Repeatable(Field.List.class)
public @interface Field {
    /** The first byte of the field's word, counted from the message's start. */
    int offset();

    /**
     * The bits inside the word, most significant first: {@code "7:3"}, {@code "5"}, or several pieces as in
     * {@code "31, 7, 30:25, 11:8"}. If not stated, the whole {@code word} where this annotation states one, else as
     * many bits as the getter's type has.
     */
    String bits() default "";

    /** The word's size in bits: 8, 16, 24, ... or 64. If not stated, the message's. */
    int word() default 0;

    /** The byte count of a {@code byte[]} or {@code String} field. */
    int length() default 0;

    /** The byte order. If not stated, the message's, whatever the default shown here. */
    Endian order() default Endian.BIG;

    /** The bit numbering. If not stated, the message's, whatever the default shown here. */
    Numbering numbering() default Numbering.LSB0;

    /** Holds repeated annotations. The compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.METHOD)
    @interface List {
        /** The annotations, in the order written. */
        Field[] value();
    }
}

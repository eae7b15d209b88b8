package dev.wirefield;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a field an array, read as {@code int sample(int index)}. The {@link Field} places element 0, which is a scalar
 * in one piece or a nested message.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Repeat {
    /** The number of elements. */
    int count();

    /**
     * The bits from the start of one element to the start of the next, a multiple of 8 for messages. If not stated,
     * the element's width. Big-endian elements advance from a byte's high bit to its low bit, little-endian ones from
     * low to high.
     */
    int stride() default 0;
}

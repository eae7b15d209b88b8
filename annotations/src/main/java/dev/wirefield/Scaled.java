package dev.wirefield;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Reads a field as {@code raw * factor / divisor + bias}. On {@code double} the field has at most 53 bits. On
 * {@code int} and {@code long} the factor and the bias are whole, there is no divisor, and every result fits the type.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Scaled {
    /** What the raw value is multiplied by. */
    double factor() default 1;

    /** What the product is divided by. {@code divisor = 10} reads 3 as 0.3, which {@code factor = 0.1} just misses. */
    double divisor() default 1;

    /** What is added last. */
    double bias() default 0;
}

package dev.wirefield;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Asks for JUnit 5 tests of layouts. Put it on any class in the test sources: {@code BthRoundTripTest} and so on are
 * generated in that class's package, and hold each accessor against a bit-by-bit reference.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface RoundTripTests {
    /** The {@link Message} interfaces to test. */
    Class<?>[] value() default {};

    /** Packages whose every layout is tested: nested types too, subpackages not. */
    String[] packages() default {};
}

package dev.wirefield.messages.sa;

import dev.wirefield.Code;

/** How a query compares a value with those of the records. */
// spotless:off
public enum Selector {
    /** Records with a greater value match. */
    @Code(0) GREATER_THAN,
    /** Records with a smaller value match. */
    @Code(1) LESS_THAN,
    /** Records with this value match. */
    @Code(2) EXACTLY,
    /** The best value available matches, whatever the query gives. */
    @Code(3) BEST_AVAILABLE
}
// spotless:on

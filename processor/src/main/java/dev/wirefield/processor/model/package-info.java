/** A checked layout, as immutable values. Every notation has become runs of bits at absolute positions. */
@NullMarked
package dev.wirefield.processor.model;

import org.jspecify.annotations.NullMarked;

/** The two processors: rounds, waiting for types, and all contact with the compiler's files and messages. */
@NullMarked
package dev.wirefield.processor;

import org.jspecify.annotations.NullMarked;

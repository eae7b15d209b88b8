/** Turns the compiler's elements into declarations, from source and from class files alike. It judges nothing. */
@NullMarked
package dev.wirefield.processor.read;

import org.jspecify.annotations.NullMarked;

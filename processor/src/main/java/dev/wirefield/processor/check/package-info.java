/** Turns declarations into a checked layout, or into problems. Nothing after it knows of words or numbering. */
@NullMarked
package dev.wirefield.processor.check;

import org.jspecify.annotations.NullMarked;

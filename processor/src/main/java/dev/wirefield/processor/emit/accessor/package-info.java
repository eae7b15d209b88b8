/** Assembles {@code XAccessor} and {@code XFields}. */
@NullMarked
package dev.wirefield.processor.emit.accessor;

import org.jspecify.annotations.NullMarked;

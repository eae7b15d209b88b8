/** The kinds of scalar field, one class each: how bits become a value, and back. */
@NullMarked
package dev.wirefield.processor.emit.codec;

import org.jspecify.annotations.NullMarked;

/** The small pieces that all generated code is made of: expressions, literals, names and helpers. */
@NullMarked
package dev.wirefield.processor.emit.code;

import org.jspecify.annotations.NullMarked;

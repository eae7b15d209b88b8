/** Writes the round-trip tests. It works from the model alone, so that a fault in a plan cannot reach its tests. */
@NullMarked
package dev.wirefield.processor.emit.roundtrip;

import org.jspecify.annotations.NullMarked;

/** The places where a message's bytes can live, one class each. */
@NullMarked
package dev.wirefield.processor.emit.storage;

import org.jspecify.annotations.NullMarked;

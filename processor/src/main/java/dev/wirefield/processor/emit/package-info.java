/** Turns layouts and their plans into Java source. */
@NullMarked
package dev.wirefield.processor.emit;

import org.jspecify.annotations.NullMarked;

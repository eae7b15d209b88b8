/** The catalogue of everything that can be wrong, as values. All wording that users see from the compiler is here. */
@NullMarked
package dev.wirefield.processor.problem;

import org.jspecify.annotations.NullMarked;

/** Chooses the loads, shifts and masks for a layout. Every tuning rule is here, and no Java syntax. */
@NullMarked
package dev.wirefield.processor.plan;

import org.jspecify.annotations.NullMarked;

/** Performance management: port counters. */
@NullMarked
package dev.wirefield.messages.pm;

import org.jspecify.annotations.NullMarked;

/** Omni-Path's 16B headers and 32-bit LIDs. */
@NullMarked
package dev.wirefield.messages.opa;

import org.jspecify.annotations.NullMarked;

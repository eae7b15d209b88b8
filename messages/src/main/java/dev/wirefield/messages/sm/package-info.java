/** Subnet management: the packets that discover and configure nodes and ports. */
@NullMarked
package dev.wirefield.messages.sm;

import org.jspecify.annotations.NullMarked;

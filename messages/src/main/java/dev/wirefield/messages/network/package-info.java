/** InfiniBand's network layer: GIDs, the global route header, and the room kept for one in a receive buffer. */
@NullMarked
package dev.wirefield.messages.network;

import org.jspecify.annotations.NullMarked;

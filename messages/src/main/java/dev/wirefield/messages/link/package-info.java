/** InfiniBand's link layer: the local route header, LIDs, MTUs and rates. */
@NullMarked
package dev.wirefield.messages.link;

import org.jspecify.annotations.NullMarked;

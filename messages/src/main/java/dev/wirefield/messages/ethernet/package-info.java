/** The Ethernet, IP and UDP headers that carry RoCE. */
@NullMarked
package dev.wirefield.messages.ethernet;

import org.jspecify.annotations.NullMarked;

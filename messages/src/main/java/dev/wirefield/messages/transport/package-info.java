/** The transport headers that InfiniBand and RoCE share, their opcodes and sequence numbers. */
@NullMarked
package dev.wirefield.messages.transport;

import org.jspecify.annotations.NullMarked;

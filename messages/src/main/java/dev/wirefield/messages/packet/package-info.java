/**
 * Finds the headers of a whole packet, and checks and writes its CRCs. Start at
 * {@link dev.wirefield.messages.packet.RdmaPacket}.
 */
@NullMarked
package dev.wirefield.messages.packet;

import org.jspecify.annotations.NullMarked;

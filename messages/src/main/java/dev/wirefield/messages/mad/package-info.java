/** Management datagrams (MADs): what all management classes share. */
@NullMarked
package dev.wirefield.messages.mad;

import org.jspecify.annotations.NullMarked;

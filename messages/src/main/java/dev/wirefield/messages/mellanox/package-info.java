/** Structures that Mellanox adapters share with their drivers. They are not seen on the wire. */
@NullMarked
package dev.wirefield.messages.mellanox;

import org.jspecify.annotations.NullMarked;

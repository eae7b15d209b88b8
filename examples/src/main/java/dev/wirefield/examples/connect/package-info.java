/** Declares a layout, and sends it in a connection request. */
@NullMarked
package dev.wirefield.examples.connect;

import org.jspecify.annotations.NullMarked;

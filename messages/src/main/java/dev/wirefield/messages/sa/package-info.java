/** Subnet administration: queries for paths and multicast groups. */
@NullMarked
package dev.wirefield.messages.sa;

import org.jspecify.annotations.NullMarked;

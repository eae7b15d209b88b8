/** Layouts that the rule classes and the packet parser use themselves. They are not exported, and are no API. */
@NullMarked
package dev.wirefield.messages.internal;

import org.jspecify.annotations.NullMarked;

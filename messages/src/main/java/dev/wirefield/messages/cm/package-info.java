/** Communication management: the messages that set up and end connections. Each follows its MAD header directly. */
@NullMarked
package dev.wirefield.messages.cm;

import org.jspecify.annotations.NullMarked;

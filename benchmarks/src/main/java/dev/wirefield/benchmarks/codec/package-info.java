/** One class for each way of reading and writing a BTH and a CM REQ. */
@NullMarked
package dev.wirefield.benchmarks.codec;

import org.jspecify.annotations.NullMarked;

/** Times Wirefield beside its peers, and prints the ratios. */
@NullMarked
package dev.wirefield.benchmarks;

import org.jspecify.annotations.NullMarked;

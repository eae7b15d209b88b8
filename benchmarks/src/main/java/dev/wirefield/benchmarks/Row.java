package dev.wirefield.benchmarks;

import java.util.List;
import java.util.function.Supplier;

/** A line of a table: the cells that are measured side by side, and how to print them. */
record Row(String label, List<? extends Runnable> measurements, Supplier<List<String>> columns) {}

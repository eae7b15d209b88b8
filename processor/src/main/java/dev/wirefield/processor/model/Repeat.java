package dev.wirefield.processor.model;

/** An array: element {@code i} is element 0 moved by {@code i * stride} bits. */
public record Repeat(int count, int stride) {}

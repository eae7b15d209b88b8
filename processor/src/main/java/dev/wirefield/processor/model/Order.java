package dev.wirefield.processor.model;

/** A byte order. It also orders a message's bits: see {@link Run}. */
public enum Order {
    BIG,
    LITTLE
}

package dev.wirefield.processor.model;

/**
 * Where a field was declared to be, in words for people.
 *
 * @param offset the byte that the declaration counts from
 * @param bits a table cell: {@code 7:3}, {@code 16 bytes}
 * @param description a phrase: {@code bits 7:3 of the big-endian 32-bit word at byte 40}
 */
public record Position(int offset, String bits, String description) {}

/**
 * Declares binary messages as interfaces. Start at {@link dev.wirefield.Message} and {@link dev.wirefield.Field}; ask
 * for tests with {@link dev.wirefield.RoundTripTests}.
 */
package dev.wirefield;

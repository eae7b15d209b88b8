package dev.wirefield.processor.model.declared;

import dev.wirefield.processor.model.Order;
import java.util.Optional;
import java.util.OptionalInt;

/** The attributes of one {@code @Field} or {@code @Reserved}; those not stated are empty. */
public record DeclaredRange(
        int offset,
        Optional<String> bits,
        OptionalInt word,
        OptionalInt length,
        Optional<Order> order,
        Optional<Boolean> msb0) {
    public int pieceCount() {
        return 1 + (int) bits.orElse("").chars().filter(c -> c == ',').count();
    }
}

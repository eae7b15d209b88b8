package dev.wirefield.processor.model.declared;

import dev.wirefield.processor.model.Notation;
import java.util.OptionalInt;

/** The attributes of {@code @Message}. */
public record DeclaredMessage(OptionalInt size, Notation notation, boolean statesWord, boolean partial) {}

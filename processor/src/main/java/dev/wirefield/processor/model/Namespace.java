package dev.wirefield.processor.model;

import java.util.Set;

/**
 * The user's names that an accessor inherits, and that generated code must steer around.
 *
 * @param methods the names of the layout's methods
 * @param members the names of its constants and member types
 * @param usesDeprecated whether the layout, or a getter, type or constant that it leads to, is deprecated
 * @param serializable whether the layout extends {@code Serializable}, which a view of storage cannot honour
 */
public record Namespace(Set<String> methods, Set<String> members, boolean usesDeprecated, boolean serializable) {}

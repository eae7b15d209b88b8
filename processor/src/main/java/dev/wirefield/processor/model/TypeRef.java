package dev.wirefield.processor.model;

import java.util.List;

/**
 * A user's type.
 *
 * @param simpleNames from the outermost enclosing type inwards
 * @param isPublic whether it and every type around it are public
 */
public record TypeRef(String packageName, List<String> simpleNames, boolean isPublic) {
    public TypeRef {
        simpleNames = List.copyOf(simpleNames);
    }

    public String simpleName() {
        return simpleNames.get(simpleNames.size() - 1);
    }

    public String qualifiedName() {
        return (packageName.isEmpty() ? "" : packageName + ".") + String.join(".", simpleNames);
    }

    /** What the names of generated classes start with: {@code Outer_Inner}. */
    public String flatName() {
        return String.join("_", simpleNames);
    }

    public boolean isVisibleFrom(String otherPackage) {
        return isPublic || packageName.equals(otherPackage);
    }

    public TypeRef accessor() {
        return new TypeRef(packageName, List.of(flatName() + "Accessor"), isPublic);
    }

    public TypeRef fields() {
        return new TypeRef(packageName, List.of(flatName() + "Fields"), isPublic);
    }
}

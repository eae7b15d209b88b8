package dev.wirefield.processor.read;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Which types this compilation has in source, over all its rounds so far. */
public final class Sources {
    private static final int FIRST_RELEASE_WITH_SEGMENTS = 22;

    private final Set<String> types = new HashSet<>();
    private final boolean allowSegments;

    public Sources(SourceVersion level) {
        // The type is visible at 21 as a preview, so its presence proves nothing.
        allowSegments = Integer.parseInt(level.name().substring("RELEASE_".length())) >= FIRST_RELEASE_WITH_SEGMENTS;
    }

    /** Takes in a round's root elements, and returns all their types, by name. */
    public List<TypeElement> add(Set<? extends Element> roots) {
        List<TypeElement> added = ElementFilter.typesIn(roots).stream()
                .flatMap(Names::withMembers)
                .sorted(Comparator.comparing(type -> type.getQualifiedName().toString()))
                .toList();
        added.forEach(type -> types.add(type.getQualifiedName().toString()));
        return added;
    }

    public boolean contains(String canonicalName) {
        return types.contains(canonicalName);
    }

    public boolean allowSegments() {
        return allowSegments;
    }
}

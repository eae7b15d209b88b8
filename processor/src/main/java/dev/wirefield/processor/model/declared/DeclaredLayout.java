package dev.wirefield.processor.model.declared;

import dev.wirefield.processor.model.Namespace;
import dev.wirefield.processor.model.TypeRef;
import java.util.List;
import java.util.Set;

/**
 * A type annotated {@code @Message}.
 *
 * @param hierarchy the type itself, then everything that it extends
 * @param hasAccessor whether its accessor exists already or comes from this compilation
 */
public record DeclaredLayout(
        TypeRef type,
        Set<Flaw> flaws,
        DeclaredMessage message,
        List<DeclaredInterface> hierarchy,
        List<DeclaredExample> examples,
        Namespace namespace,
        boolean hasAccessor,
        boolean takesSegments) {
    /** Why a type cannot be implemented by a generated class. */
    public enum Flaw {
        NOT_AN_INTERFACE,
        PRIVATE,
        SEALED,
        GENERIC
    }

    public Site site() {
        return Site.of(type.qualifiedName());
    }
}

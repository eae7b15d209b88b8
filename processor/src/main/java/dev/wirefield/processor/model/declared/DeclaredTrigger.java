package dev.wirefield.processor.model.declared;

import dev.wirefield.processor.model.TypeRef;
import java.util.List;

/**
 * A type annotated {@code @RoundTripTests}, with its packages already searched.
 *
 * @param layouts by canonical name
 * @param strangers the listed classes that are no layouts
 */
public record DeclaredTrigger(TypeRef type, List<TypeRef> layouts, List<String> strangers, List<String> emptyPackages) {
    public Site site() {
        return Site.of(type.qualifiedName()).at("RoundTripTests");
    }
}

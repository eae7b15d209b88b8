package dev.wirefield.processor.read;

import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.model.declared.DeclaredTrigger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Reads {@code @RoundTripTests}, and searches its packages. */
public final class TriggerReader {
    private final Elements elements;

    public TriggerReader(Elements elements) {
        this.elements = elements;
    }

    /**
     * Reads one trigger.
     *
     * @throws Unresolved if it lists a class that does not exist yet
     */
    public DeclaredTrigger read(TypeRef name) {
        TypeElement trigger = Objects.requireNonNull(elements.getTypeElement(name.qualifiedName()));
        Attributes attributes = Annotations.find(trigger, "RoundTripTests").orElseThrow();
        Set<TypeRef> layouts = new TreeSet<>(Comparator.comparing(TypeRef::qualifiedName));
        List<String> strangers = new ArrayList<>();
        for (TypeMirror listed : attributes.list("value", TypeMirror.class)) {
            TypeReader.elementOf(listed)
                    .filter(TriggerReader::isLayout)
                    .ifPresentOrElse(
                            layout -> layouts.add(Names.typeOf(layout)),
                            () -> strangers.add(Names.simpleNameOf(listed)));
        }
        List<String> emptyPackages = new ArrayList<>();
        for (String packageName : attributes.list("packages", String.class)) {
            List<TypeRef> found = layoutsIn(packageName);
            layouts.addAll(found);
            if (found.isEmpty()) {
                emptyPackages.add(packageName);
            }
        }
        return new DeclaredTrigger(name, List.copyOf(layouts), strangers, emptyPackages);
    }

    private List<TypeRef> layoutsIn(String packageName) {
        boolean wellFormed = packageName.isEmpty() || SourceVersion.isName(packageName);
        PackageElement found = wellFormed ? elements.getPackageElement(packageName) : null;
        if (found == null) {
            return List.of();
        }
        return ElementFilter.typesIn(found.getEnclosedElements()).stream()
                .flatMap(Names::withMembers)
                .filter(TriggerReader::isLayout)
                .map(Names::typeOf)
                .toList();
    }

    private static boolean isLayout(TypeElement type) {
        return Annotations.has(type, "Message");
    }
}

package dev.wirefield.processor;

import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.model.declared.Site;
import dev.wirefield.processor.problem.Problem;
import dev.wirefield.processor.read.Annotations;
import dev.wirefield.processor.read.Names;
import dev.wirefield.processor.read.Sources;
import dev.wirefield.processor.read.Unresolved;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Holds problems back until the last round. An earlier error would end processing, so the layouts that wait for a
 * generated type would go unchecked, and javac would add an error for each use of a class not yet generated.
 */
final class Reporter {
    private final ProcessingEnvironment environment;
    private final Sources sources;
    private final Set<Problem> problems = new LinkedHashSet<>();

    Reporter(ProcessingEnvironment environment, Sources sources) {
        this.environment = environment;
        this.sources = sources;
    }

    /** A problem in a class file has no line, so it is shown on {@code origin}, which led to it. */
    void add(Problem problem, TypeRef origin) {
        problems.add(
                sources.contains(problem.site().type())
                        ? problem
                        : new Problem(
                                problem.tag(),
                                Site.of(origin.qualifiedName()),
                                "In " + problem.site().type() + ": " + problem.explanation()));
    }

    void flush() {
        problems.forEach(this::print);
        problems.clear();
    }

    private void print(Problem problem) {
        Diagnostic.Kind kind = problem.tag().isError() ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING;
        Element element = elementAt(problem.site());
        AnnotationMirror annotation = element == null ? null : annotationAt(problem.site(), element);
        environment.getMessager().printMessage(kind, problem.message(), element, annotation);
    }

    private @Nullable Element elementAt(Site site) {
        TypeElement type = environment.getElementUtils().getTypeElement(site.type());
        if (type == null || site.method().isEmpty()) {
            return type;
        }
        for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            if (method.getSimpleName().contentEquals(site.method().get().name())
                    && Names.siteOf(method).method().equals(site.method())) {
                return method;
            }
        }
        return type;
    }

    private static @Nullable AnnotationMirror annotationAt(Site site, Element element) {
        try {
            List<AnnotationMirror> annotations = Annotations.named(element, site.annotation());
            return site.index() < annotations.size() ? annotations.get(site.index()) : null;
        } catch (Unresolved brokenAnnotation) {
            return null;
        }
    }
}

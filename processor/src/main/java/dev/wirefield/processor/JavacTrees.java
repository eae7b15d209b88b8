package dev.wirefield.processor;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.wirefield.processor.model.declared.Site;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/**
 * Points at one of several repeated annotations. javac's {@code Messager} cannot: it looks for their container, which
 * is not in the source. Keep javac's types in this class, which other compilers may fail to load.
 */
final class JavacTrees {
    private JavacTrees() {}

    /**
     * Returns false if the annotation does not stand on the element itself, but in a container that the user wrote.
     *
     * @throws IllegalArgumentException if the environment is not javac's own, as under ecj and Gradle
     */
    static boolean print(
            ProcessingEnvironment environment, Diagnostic.Kind kind, String message, Element element, Site site) {
        Trees trees = Trees.instance(environment);
        TreePath path = trees.getPath(element);
        if (path == null) {
            return false;
        }
        ModifiersTree modifiers = path.getLeaf() instanceof MethodTree method
                ? method.getModifiers()
                : ((ClassTree) path.getLeaf()).getModifiers();
        List<? extends AnnotationTree> repeated = modifiers.getAnnotations().stream()
                .filter(annotation -> String.valueOf(
                                trees.getElement(new TreePath(path, annotation.getAnnotationType())))
                        .equals("dev.wirefield." + site.annotation()))
                .toList();
        if (site.index() >= repeated.size()) {
            return false;
        }
        trees.printMessage(kind, message, repeated.get(site.index()), path.getCompilationUnit());
        return true;
    }
}

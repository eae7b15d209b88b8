package dev.wirefield.processor.read;

import dev.wirefield.processor.model.declared.DeclaredMethod;
import dev.wirefield.processor.model.declared.DeclaredType;
import dev.wirefield.processor.model.declared.Marks;
import dev.wirefield.processor.model.declared.Site;
import java.util.OptionalLong;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Reads a method and its annotations. */
final class MethodReader {
    private final TypeReader types = new TypeReader();

    /** {@code asInherited} is the method's type with the layout's type arguments filled in. */
    DeclaredMethod read(ExecutableElement method, ExecutableType asInherited) {
        Site site = Names.siteOf(method);
        boolean isAbstract = method.getModifiers().contains(Modifier.ABSTRACT);
        TypeMirror returned = asInherited.getReturnType();
        // A default method may return the accessor, which waiting would never bring.
        return new DeclaredMethod(
                site,
                Names.signatureOf(method, asInherited),
                isAbstract,
                !method.getTypeParameters().isEmpty(),
                isAbstract ? types.read(returned, site) : new DeclaredType.Unsupported(Names.simpleNameOf(returned)),
                marksOf(method));
    }

    private static Marks marksOf(ExecutableElement method) {
        return new Marks(
                Annotations.all(method, "Field").stream()
                        .map(Attributes::asRange)
                        .toList(),
                Annotations.has(method, "Signed"),
                Annotations.has(method, "Hex"),
                Annotations.has(method, "Alias"),
                Annotations.find(method, "Scaled")
                        .map(scaled -> new Marks.Scale(
                                scaled.real("factor", 1), scaled.real("divisor", 1), scaled.real("bias", 0))),
                Annotations.find(method, "Text")
                        .map(text -> new Marks.Encoding(
                                text.get("charset", String.class).orElse(Marks.Encoding.DEFAULT.charset()),
                                text.get("pad", Character.class).orElse(Marks.Encoding.DEFAULT.pad()))),
                Annotations.find(method, "Repeat")
                        .map(repeat -> new Marks.Repetition(
                                repeat.require("count", Number.class).intValue(), repeat.integer("stride"))),
                longValue(method, "Constant"));
    }

    static OptionalLong longValue(Element element, String annotation) {
        return Annotations.find(element, annotation).stream()
                .mapToLong(
                        attributes -> attributes.require("value", Number.class).longValue())
                .findFirst();
    }
}

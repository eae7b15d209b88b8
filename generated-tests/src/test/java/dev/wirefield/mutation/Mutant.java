package dev.wirefield.mutation;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Set;
import org.w3c.dom.Element;

/** One entry of PIT's XML report. A time-out is no kill here, as a busy machine gives them too. */
record Mutant(String className, String method, String mutator, boolean killed) {
    enum Group {
        GETTERS,
        SETTERS,
        WHOLE_MESSAGE,
        /** Loads, stores, guards and tables: what is not public, unless only printing needs it. */
        HELPERS,
        PRINTING
    }

    enum Kind {
        FIXED,
        VARIABLE
    }

    private static final Set<String> WHOLE_MESSAGE = Set.of(
            "allocate",
            "wrapTruncated",
            "measure",
            "of",
            "byteSize",
            "isTruncated",
            "checkAll",
            "hasValidChecksums",
            "updateChecksums",
            "toBuilder",
            "build",
            "writeTo",
            "wrap",
            "setAll",
            "copyFrom",
            "clearAll",
            "toByteArray",
            "hasValidConstants",
            "checkConstants",
            "equals",
            "hashCode");

    static Mutant of(Element entry) {
        return new Mutant(
                text(entry, "mutatedClass"),
                text(entry, "mutatedMethod"),
                text(entry, "mutator").replaceAll(".*\\.|Mutator", ""),
                entry.getAttribute("status").equals("KILLED"));
    }

    Group group(Set<String> printingMethods) {
        // A lambda that no test reaches belongs with the method that holds it. Skipped bytes may never be printed.
        String holder = method.replaceAll("^lambda\\$(.*)\\$\\d+$", "$1");
        if (printingMethods.contains(className + "." + holder) || holder.matches("show(Gap|Bytes)")) {
            return Group.PRINTING;
        }
        if (!isPublic() || method.startsWith("$")) {
            return Group.HELPERS;
        }
        if (WHOLE_MESSAGE.contains(method)) {
            return Group.WHOLE_MESSAGE;
        }
        return method.matches("(set|add|clear)[A-Z].*") ? Group.SETTERS : Group.GETTERS;
    }

    /** A family's member with no moving part has static methods too, but counts as variable. */
    Kind kind() {
        String message = className.replaceAll("(Accessor|Builder|Fields)(\\$.*)?$", "");
        return exists(message + "Fields") && !exists(message + "Builder") ? Kind.FIXED : Kind.VARIABLE;
    }

    private static boolean exists(String className) {
        return Mutant.class.getResource("/" + className.replace('.', '/') + ".class") != null;
    }

    private boolean isPublic() {
        try {
            return Arrays.stream(Class.forName(className).getDeclaredMethods())
                    .anyMatch(each -> each.getName().equals(method) && Modifier.isPublic(each.getModifiers()));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("The report is of other classes than those on the class path", e);
        }
    }

    private static String text(Element entry, String tag) {
        return entry.getElementsByTagName(tag).item(0).getTextContent();
    }
}

package dev.wirefield.processor.emit.code;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.model.Field;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Javadoc. It is made of identifiers and our own words only: the user's text is inherited, never copied. */
public final class Docs {
    private static final int WIDTH = 104;

    private Docs() {}

    public static CodeBlock of(String... paragraphs) {
        String text = Stream.of(paragraphs).map(Docs::wrap).collect(Collectors.joining("\n\n<p>"));
        return CodeBlock.of("$L\n", text);
    }

    /** A sentence that ends with the field's position, and a note that may be empty. */
    public static CodeBlock about(String lead, Field field, String note) {
        return of((lead + ": " + field.position().description() + ". " + note).strip());
    }

    /** A link to a field's getter, from inside the accessor. */
    public static String link(Field field) {
        return "{@link #" + field.name() + (field.repeat().isPresent() ? "(int)}" : "()}");
    }

    private static String wrap(String paragraph) {
        StringBuilder text = new StringBuilder();
        int lineStart = 0;
        for (String word : paragraph.split("(?<!\\{@link|\\{@code) ", -1)) {
            if (text.length() - lineStart + word.length() >= WIDTH && text.length() > lineStart) {
                lineStart = text.append('\n').length();
            } else if (!text.isEmpty()) {
                text.append(' ');
            }
            text.append(word);
        }
        return text.toString();
    }
}

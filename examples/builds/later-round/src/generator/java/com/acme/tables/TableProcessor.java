package com.acme.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Stands for any generator of protocol tables. It writes one type a round, so Wirefield must wait several times. */
@SupportedAnnotationTypes("*")
public final class TableProcessor extends AbstractProcessor {
    private final Queue<Map.Entry<String, String>> unwritten = new ArrayDeque<>(List.of(
            Map.entry("Verb", """
                    public enum Verb {
                        @dev.wirefield.Code(3) READ,
                        @dev.wirefield.Code(5) WRITE,
                        @dev.wirefield.Unknown OTHER
                    }
                    """),
            Map.entry("Table", """
                    public interface Table {
                        int SIZE = 4;
                        int LENGTH_OFFSET = 2;
                        String VERSION_BITS = "31:24";
                        long VERSION = 0x2A;
                    }
                    """)));

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Map.Entry<String, String> type = unwritten.poll();
        if (type != null) {
            write("com.acme.wire." + type.getKey(), "package com.acme.wire;\n\n" + type.getValue());
        }
        return false;
    }

    private void write(String name, String source) {
        try (Writer writer = processingEnv.getFiler().createSourceFile(name).openWriter()) {
            writer.write(source);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

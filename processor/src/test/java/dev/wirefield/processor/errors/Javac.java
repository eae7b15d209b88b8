package dev.wirefield.processor.errors;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.wirefield.processor.MessageProcessor;
import dev.wirefield.processor.RoundTripProcessor;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles in memory with both processors, and gives what the user is told. */
public final class Javac {
    private Javac() {}

    /** One diagnostic. */
    public record Report(long line, Diagnostic.Kind kind, String text) {
        static Report of(Diagnostic<?> diagnostic) {
            // javac indents a message's later lines.
            String text = diagnostic.getMessage(Locale.ROOT).replaceAll("\\R {2}", "\n");
            return new Report(diagnostic.getLineNumber(), diagnostic.getKind(), text);
        }

        @Override
        public String toString() {
            return line + ": " + text;
        }
    }

    public static Compiler compiler(String... options) {
        Stream<String> always = Stream.of("-Xmaxerrs", "10000", "-Xmaxwarns", "10000");
        return Compiler.javac()
                .withProcessors(new MessageProcessor(), new RoundTripProcessor())
                .withOptions(Stream.concat(always, Stream.of(options)).toList());
    }

    /** A file with its package and the annotations' import put in front of the first line. */
    public static JavaFileObject source(String qualifiedName, String body) {
        int dot = qualifiedName.lastIndexOf('.');
        String header = dot < 0 ? "" : "package " + qualifiedName.substring(0, dot) + "; ";
        return JavaFileObjects.forSourceString(qualifiedName, header + "import dev.wirefield.*; " + body);
    }

    /** By line, and within a line in the order given. */
    public static List<Report> reports(Compilation compilation) {
        return compilation.diagnostics().stream()
                .map(Report::of)
                .sorted(Comparator.comparingLong(Report::line))
                .toList();
    }

    /** Each report as {@code line: text}. */
    public static List<String> lines(Compilation compilation) {
        return reports(compilation).stream().map(Report::toString).toList();
    }
}

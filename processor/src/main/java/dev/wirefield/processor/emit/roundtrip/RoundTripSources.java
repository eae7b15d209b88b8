package dev.wirefield.processor.emit.roundtrip;

import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.emit.SourceFile;
import dev.wirefield.processor.model.TestSuite;
import java.util.List;
import java.util.function.Predicate;

/** The source files that one {@code @RoundTripTests} asks for. */
public final class RoundTripSources {
    private RoundTripSources() {}

    public static List<SourceFile> of(TestSuite suite, Predicate<String> packageDeclares) {
        return suite.subjects().stream()
                .map(subject -> SourceFile.of(
                        subject.layout().type(),
                        suite.trigger().packageName(),
                        TypeSpec.classBuilder(subject.testName()).build(),
                        packageDeclares))
                .toList();
    }
}

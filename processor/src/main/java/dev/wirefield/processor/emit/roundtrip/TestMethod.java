package dev.wirefield.processor.emit.roundtrip;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;

/**
 * A test.
 *
 * @param constants no fewer than the entries that it adds to its class's constant pool
 */
record TestMethod(String name, CodeBlock body, int constants) {
    static final String JUNIT = "org.junit.jupiter.api";

    MethodSpec spec() {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(ClassName.get(JUNIT, "Test"))
                .addCode(body)
                .build();
    }
}

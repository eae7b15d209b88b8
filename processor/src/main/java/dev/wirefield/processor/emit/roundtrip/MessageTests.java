package dev.wirefield.processor.emit.roundtrip;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.model.Layout;
import java.util.ArrayList;
import java.util.List;

/** Writes the tests of the operations on a whole message. */
record MessageTests(Layout layout, TriggerScope scope) {
    private static final int CONSTANTS = 30;

    List<TestMethod> methods() {
        ClassName accessor = JavaTypes.of(layout.type().accessor());
        List<TestMethod> tests = new ArrayList<>(List.of(
                test("allocate", "allocate($1T.SIZE, $1T::allocate,\n$1T::toByteArray, $1T::copyFrom)", accessor),
                test("wrapAndToByteArray", "wrap($T::toByteArray)", accessor),
                test("clearAll", "clearAll($T::clearAll)", accessor),
                test("copyFrom", "copyFrom($T::copyFrom)", accessor),
                test("setAllFromAnAccessor", "setAll($T::setAll)", accessor)));
        if (scope.canImplement(layout)) {
            tests.add(test(
                    "setAllFromAnotherImplementation",
                    "setAllFromValues((message, values) -> message.setAll(new $T(values)))",
                    scope.implementationOf(layout)));
        }
        tests.add(test("constants", "constants($1T::hasValidConstants, $1T::checkConstants)", accessor));
        tests.add(test("equalsAndHashCode", "equality()"));
        tests.add(test("toStringAndToDump", "printing($T::toDump)", accessor));
        return tests;
    }

    private static TestMethod test(String name, String call, Object... arguments) {
        return new TestMethod(
                name,
                CodeBlock.builder().addStatement("MESSAGE." + call, arguments).build(),
                CONSTANTS);
    }
}

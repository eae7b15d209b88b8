package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.storage.Storage;
import dev.wirefield.processor.emit.storage.Storages;
import dev.wirefield.processor.model.Field;
import java.util.Arrays;
import javax.lang.model.element.Modifier;

/** The methods that treat a message as its bytes. */
final class CopyMethods {
    private static final CodeBlock OFFSET = CodeBlock.of("offset");

    private CopyMethods() {}

    static void addTo(Accessor accessor, Constants constants) {
        Scope scope = accessor.scope();
        accessor.addWriter(
                accessor.fluent("copyFrom")
                        .addJavadoc(
                                Docs.of("Copies all {@link #SIZE} bytes of another view, which may overlap this one."))
                        .addParameter(scope.accessor(), "source"),
                place -> copyFrom(accessor, place.storage()));
        accessor.addWriter(
                accessor.fluent("clearAll").addJavadoc(Docs.of("Leaves the bytes that {@link #allocate()} gives.")),
                place -> constants
                        .blank()
                        .map(blank -> Calls.statement("$L", place.storage().copyFromArray(OFFSET, blank, 0, "SIZE")))
                        .orElseGet(() -> place.checkStillFits(OFFSET, "SIZE").toBuilder()
                                .addStatement("$L", place.storage().fill(scope, OFFSET, "SIZE", "(byte) 0"))
                                .build()));
        accessor.addFinal(MethodSpec.methodBuilder("toByteArray")
                .addJavadoc(Docs.of("Returns a copy of the message's bytes."))
                .addModifiers(Modifier.PUBLIC)
                .returns(JavaTypes.BYTE_ARRAY)
                .addStatement("return $L(0, SIZE)", copyOfRange(scope)));
        accessor.addFinal(overriding("equals", TypeName.BOOLEAN)
                .addJavadoc(Docs.of("Compares the messages' bytes, whatever holds them."))
                .addParameter(Object.class, "other")
                .addStatement(
                        "return other instanceof $T view$W&& $T.equals(toByteArray(), view.toByteArray())",
                        scope.accessor(),
                        Arrays.class));
        accessor.addFinal(
                overriding("hashCode", TypeName.INT).addStatement("return $T.hashCode(toByteArray())", Arrays.class));
        accessor.addToViews(
                MethodSpec.methodBuilder(readBytes(scope))
                        .addParameter(int.class, "from")
                        .addParameter(JavaTypes.BYTE_ARRAY, "target")
                        .addParameter(int.class, "at")
                        .addParameter(int.class, "length"),
                place -> Calls.statement(
                        "$L",
                        place.storage().copyToArray(place.index(CodeBlock.of("from")), "target", "at", "length")));
    }

    static MethodSpec.Builder overriding(String name, TypeName returns) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(returns);
    }

    /** The name of the method by which the base class reads any storage. */
    static String readBytes(Scope scope) {
        return scope.name("readBytes");
    }

    /** A copy of the bytes of a field. */
    static CodeBlock copyOf(Scope scope, Field field) {
        return CodeBlock.of("$L($L, $L)", copyOfRange(scope), field.firstByte(), field.byteCount());
    }

    private static String copyOfRange(Scope scope) {
        return scope.method(
                "copyOfBytes",
                "",
                method -> method.returns(JavaTypes.BYTE_ARRAY)
                        .addParameter(int.class, "from")
                        .addParameter(int.class, "length")
                        .addStatement("byte[] copy = new byte[length]")
                        .addStatement("$L(from, copy, 0, length)", readBytes(scope))
                        .addStatement("return copy"));
    }

    private static CodeBlock copyFrom(Accessor accessor, Storage storage) {
        if (storage.equals(Storages.ARRAY)) {
            return Calls.statement("source.$L(0, bytes, offset, SIZE)", readBytes(accessor.scope()));
        }
        return CodeBlock.builder()
                .beginControlFlow("if (source instanceof $L other)", accessor.viewName(Storages.ARRAY))
                .addStatement("$L", storage.copyFromArray(OFFSET, "other.bytes", "other.offset", "SIZE"))
                .nextControlFlow("else if (source instanceof $L other)", accessor.viewName(storage))
                .addStatement("$L", storage.copyFromView())
                .nextControlFlow("else")
                .addStatement("$L", storage.copyFromArray(OFFSET, "source.toByteArray()", 0, "SIZE"))
                .endControlFlow()
                .build();
    }
}

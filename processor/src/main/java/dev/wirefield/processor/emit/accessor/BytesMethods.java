package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.FieldApi;
import java.nio.ByteBuffer;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** The methods of a {@code byte[]} field. */
final class BytesMethods {
    private BytesMethods() {}

    static void addTo(Accessor accessor, Field field) {
        FieldApi api = field.api();
        Scope scope = accessor.scope();
        String subject = Docs.link(field) + ": " + field.position().description() + ".";
        String padding = " A short value is padded with zeros; a long one throws {@link IllegalArgumentException}.";
        accessor.addFinal(accessor.getter(
                        field,
                        JavaTypes.BYTE_ARRAY,
                        "This is a copy; {@link #" + api.view() + "()} reads and writes in place.")
                .addStatement("byte[] copy = new byte[$L]", field.byteCount())
                .addStatement("$L(copy, 0)", api.copyTo())
                .addStatement("return copy"));
        accessor.addToViews(
                MethodSpec.methodBuilder(api.view())
                        .addJavadoc(Docs.of("Returns a live buffer over " + subject))
                        .addModifiers(Modifier.PUBLIC)
                        .returns(ByteBuffer.class),
                place -> Calls.statement(
                        "return $L", place.storage().slice(place.index(field.firstByte()), field.byteCount())));
        accessor.addWriter(
                accessor.fluent(api.copyTo())
                        .addJavadoc(Docs.of("Fills {@code target}, from index {@code at}, with " + subject))
                        .addParameter(JavaTypes.BYTE_ARRAY, "target")
                        .addParameter(int.class, "at"),
                place -> place.copyTo(field.firstByte(), "target", "at", field.byteCount()));
        accessor.addFinal(accessor.fluent(api.setter())
                .addJavadoc(Docs.of("Sets " + subject + padding))
                .addParameter(JavaTypes.BYTE_ARRAY, "value")
                .addStatement("return $L(value, 0, value.length)", api.setter()));
        accessor.addWriter(
                accessor.fluent(api.setter())
                        .addJavadoc(Docs.of("Sets, from part of an array, " + subject + padding))
                        .addParameter(JavaTypes.BYTE_ARRAY, "source")
                        .addParameter(int.class, "from")
                        .addParameter(int.class, "length"),
                place -> CodeBlock.builder()
                        .addStatement("$T.checkFromIndexSize(from, length, source.length)", Objects.class)
                        .add(checkLength(scope, CodeBlock.of("$S", scope.label(field)), "length", field.byteCount()))
                        .add(place.writePadded(field.runs().get(0), "source", "from", "length", (byte) 0))
                        .build());
    }

    static CodeBlock checkLength(Scope scope, CodeBlock label, Object length, Object room) {
        String helper = scope.helper(
                "checkLength",
                method -> method.addParameter(String.class, "field")
                        .addParameter(int.class, "length")
                        .addParameter(int.class, "room")
                        .addCode(Calls.guard(
                                CodeBlock.of("length > room"),
                                IllegalArgumentException.class,
                                "field + $S + length + $S + room",
                                " cannot hold ",
                                " bytes: it has room for ")));
        return Calls.statement("$L($L, $L, $L)", helper, label, length, room);
    }
}

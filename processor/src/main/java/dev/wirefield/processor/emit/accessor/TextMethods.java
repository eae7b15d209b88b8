package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Literals;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Kind;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Set;

/** The methods of a {@code String} field. */
final class TextMethods {
    private static final Set<String> STANDARD = Set.of("US-ASCII", "ISO-8859-1", "UTF-8");

    private TextMethods() {}

    static void addTo(Accessor accessor, Field field, Kind.Text kind) {
        Scope scope = accessor.scope();

        CodeBlock text = kind.pad() == 0
                ? CodeBlock.of("$L(copy, $L)", untilNul(scope), charset(scope, kind))
                : CodeBlock.of(
                        "$L(copy, $L, (byte) $L)",
                        trimmed(scope),
                        charset(scope, kind),
                        Literals.hex(kind.pad() & 0xFF, false));
        accessor.addToViews(
                accessor.getter(field, ClassName.get(String.class), "The charset is " + kind.charset() + "."),
                place -> place.copyOf(field.firstByte(), field.byteCount()).toBuilder()
                        .addStatement("return $L", text)
                        .build());
        accessor.addWriter(
                accessor.fluent(field.api().setter())
                        .addJavadoc(Docs.of("Sets " + Docs.link(field) + ": "
                                + field.position().description()
                                + ". Short text is padded. Text that is too long, or not in " + kind.charset()
                                + ", throws {@link IllegalArgumentException}."))
                        .addParameter(String.class, "value"),
                place -> CodeBlock.builder()
                        .addStatement(
                                "byte[] text = $L",
                                encode(scope, scope.label(field), field, kind, CodeBlock.of("value")))
                        .add(place.writePadded(field.runs().get(0), "text", 0, "text.length", kind.pad()))
                        .build());
    }

    /** The text's bytes, not yet padded. Unlike {@code getBytes}, it refuses what it would have to replace. */
    static CodeBlock encode(Scope scope, String label, Field field, Kind.Text kind, CodeBlock value) {
        String helper = scope.helper(
                "encodeText",
                method -> method.returns(JavaTypes.BYTE_ARRAY)
                        .addParameter(String.class, "field")
                        .addParameter(String.class, "value")
                        .addParameter(Charset.class, "charset")
                        .addParameter(int.class, "room")
                        .addCode(Calls.guard(
                                CodeBlock.of("!charset.newEncoder().canEncode(value)"),
                                IllegalArgumentException.class,
                                "field + $S + charset",
                                " cannot hold this text: it has a character that is not in "))
                        .addStatement("byte[] text = value.getBytes(charset)")
                        .addCode(BytesMethods.checkLength(scope, CodeBlock.of("field"), "text.length", "room"))
                        .addStatement("return text"));
        return CodeBlock.of("$L($S, $L, $L, $L)", helper, label, value, charset(scope, kind), field.byteCount());
    }

    private static CodeBlock charset(Scope scope, Kind.Text kind) {
        String constant = kind.charset().toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
        if (STANDARD.contains(kind.charset())) {
            return CodeBlock.of("$T.$L", StandardCharsets.class, constant);
        }
        return CodeBlock.of(
                "$L",
                scope.constant(
                        ClassName.get(Charset.class),
                        "CHARSET_" + constant,
                        () -> CodeBlock.of("$T.forName($S)", Charset.class, kind.charset())));
    }

    private static String untilNul(Scope scope) {
        return scope.helper(
                "textUntilNul",
                method -> decoder(method)
                        .addStatement("int end = 0")
                        .beginControlFlow("while (end < bytes.length && bytes[end] != 0)")
                        .addStatement("end++")
                        .endControlFlow()
                        .addStatement("return new $T(bytes, 0, end, charset)", String.class));
    }

    private static String trimmed(Scope scope) {
        return scope.helper(
                "textWithoutPad",
                method -> decoder(method)
                        .addParameter(byte.class, "pad")
                        .addStatement("int end = bytes.length")
                        .beginControlFlow("while (end > 0 && bytes[end - 1] == pad)")
                        .addStatement("end--")
                        .endControlFlow()
                        .addStatement("return new $T(bytes, 0, end, charset)", String.class));
    }

    private static MethodSpec.Builder decoder(MethodSpec.Builder method) {
        return method.returns(String.class)
                .addParameter(JavaTypes.BYTE_ARRAY, "bytes")
                .addParameter(Charset.class, "charset");
    }
}

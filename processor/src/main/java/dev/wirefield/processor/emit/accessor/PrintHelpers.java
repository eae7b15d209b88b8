package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Scope;
import java.util.HexFormat;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** The private methods behind {@code toString} and {@code toDump}. */
final class PrintHelpers {
    static final int MOST_ELEMENTS = 16;
    private static final int MOST_BYTES = 96;
    private static final int MOST_ZEROS = 16;
    private static final int MOST_CHARACTERS = 128;
    /** A longer value, such as a nested message, runs on rather than widening its column. */
    private static final int WIDEST_COLUMN = 40;

    private PrintHelpers() {}

    static String addRow(Scope scope, TypeName rows) {
        return scope.helper(
                "addRow",
                method -> method.addParameter(rows, "rows")
                        .addParameter(int.class, "offset")
                        .addParameter(String.class, "bits")
                        .addParameter(String.class, "name")
                        .addParameter(String.class, "value")
                        .addParameter(String.class, "hex")
                        .addStatement(
                                "rows.add(new $1T[] {$1T.valueOf(offset), bits, name, value, hex})", String.class));
    }

    static String table(Scope scope, TypeName rows) {
        return scope.helper(
                "tabulate",
                method -> method.returns(String.class)
                        .addParameter(rows, "rows")
                        .addStatement(
                                "rows.add(0, new $T[] {$S, $S, $S, $S, $S})",
                                String.class,
                                "offset",
                                "bits",
                                "name",
                                "value",
                                "hex")
                        .addStatement("$1T format = new $1T()", StringBuilder.class)
                        .beginControlFlow("for (int column = 0; column < 4; column++)")
                        .addStatement("int width = 0")
                        .beginControlFlow("for ($T[] row : rows)", String.class)
                        .addStatement("int length = row[column].length()")
                        .addStatement("width = length > $L ? width : $T.max(width, length)", WIDEST_COLUMN, Math.class)
                        .endControlFlow()
                        .addStatement("format.append($S).append(width).append($S)", "%-", "s  ")
                        .endControlFlow()
                        .addStatement("$1T table = new $1T($2S)", StringJoiner.class, "\n")
                        .beginControlFlow("for ($T[] row : rows)", String.class)
                        .addStatement(
                                "table.add($T.format(format + $S, ($T[]) row).stripTrailing())",
                                String.class,
                                "%s",
                                Object.class)
                        .endControlFlow()
                        .addStatement("return table.toString()"));
    }

    static String elements(Scope scope) {
        return scope.helper(
                "showElements",
                method -> method.returns(String.class)
                        .addParameter(int.class, "count")
                        .addParameter(ParameterizedTypeName.get(IntFunction.class, String.class), "element")
                        .addStatement(
                                "$1T text = new $1T($2S, $3S, count > $4L ? $5S + count + $6S : $7S)",
                                StringJoiner.class,
                                ", ",
                                "[",
                                MOST_ELEMENTS,
                                ", ... (",
                                " in all)]",
                                "]")
                        .beginControlFlow(
                                "for (int index = 0; index < $T.min(count, $L); index++)", Math.class, MOST_ELEMENTS)
                        .addStatement("text.add(element.apply(index))")
                        .endControlFlow()
                        .addStatement("return text.toString()"));
    }

    /** Private data is mostly padding, so a long tail of zeros is counted rather than shown. */
    static String bytes(Scope scope) {
        return scope.helper(
                "showBytes",
                method -> method.returns(String.class)
                        .addParameter(JavaTypes.BYTE_ARRAY, "bytes")
                        .addStatement("int used = bytes.length")
                        .beginControlFlow("while (used > 0 && bytes[used - 1] == 0)")
                        .addStatement("used--")
                        .endControlFlow()
                        .addStatement("used = bytes.length - used > $L ? used : bytes.length", MOST_ZEROS)
                        .addStatement(
                                "$T hex = $T.of().formatHex(bytes, 0, $T.min(used, $L))",
                                String.class,
                                HexFormat.class,
                                Math.class,
                                MOST_BYTES)
                        .beginControlFlow("if (used > $L)", MOST_BYTES)
                        .addStatement("return hex + $S + bytes.length + $S", "... (", " bytes)")
                        .endControlFlow()
                        .addStatement("int zeros = bytes.length - used")
                        .addStatement(
                                "return zeros == 0 ? hex : (hex + $S + zeros + $S).strip()", " (", " zero bytes)"));
    }

    static String text(Scope scope) {
        return scope.helper(
                "showText",
                method -> method.returns(String.class)
                        .addParameter(String.class, "text")
                        .addStatement(
                                "$1T shown = text.length() > $2L ? text.substring(0, $2L) + $3S : text",
                                String.class,
                                MOST_CHARACTERS,
                                "...")
                        .addStatement("return shown.replaceAll($S, $S)", "\\p{Cc}", "?"));
    }
}

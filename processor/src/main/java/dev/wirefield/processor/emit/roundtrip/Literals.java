package dev.wirefield.processor.emit.roundtrip;

import com.palantir.javapoet.CodeBlock;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** Values as Java source, the same on every JDK. */
final class Literals {
    /** A class file's string holds 65,535 bytes, at up to three a character. */
    private static final int LONGEST = 20_000;

    private Literals() {}

    static CodeBlock of(long value) {
        return CodeBlock.of("$L", value == (int) value ? Long.toString(value) : value + "L");
    }

    static CodeBlock of(double value) {
        if (Double.isNaN(value)) {
            return CodeBlock.of("$T.NaN", Double.class);
        }
        if (Double.isInfinite(value)) {
            return CodeBlock.of("$T.$L_INFINITY", Double.class, value > 0 ? "POSITIVE" : "NEGATIVE");
        }
        // Double.toString changed its digits in JDK 19.
        BigDecimal exact = new BigDecimal(Math.abs(value));
        BigDecimal digits = BigDecimal.ZERO;
        for (int precision = 1; Double.parseDouble(digits.toString()) != Math.abs(value); precision++) {
            digits = exact.round(new MathContext(precision, RoundingMode.HALF_EVEN));
        }
        String plain = digits.toPlainString();
        String text = plain.length() > 20 ? digits.toString() : plain;
        String sign = Double.compare(value, 0.0) < 0 ? "-" : "";
        return CodeBlock.of("$L", sign + text + (text.contains(".") || text.contains("E") ? "" : ".0"));
    }

    /** Any text, of any length. */
    static CodeBlock of(String text) {
        List<CodeBlock> chunks = new ArrayList<>();
        for (int at = 0; at == 0 || at < text.length(); at += LONGEST) {
            chunks.add(CodeBlock.of("$L", quoted(text.substring(at, Math.min(text.length(), at + LONGEST)))));
        }
        return joined(chunks);
    }

    /** Text blocks of lines that need no escapes. */
    static CodeBlock lines(List<String> lines) {
        List<CodeBlock> blocks = new ArrayList<>();
        StringBuilder block = new StringBuilder();
        for (int i = 0; i < lines.size(); i++) {
            block.append(lines.get(i)).append('\n');
            if (i == lines.size() - 1 || block.length() + lines.get(i + 1).length() > LONGEST) {
                blocks.add(CodeBlock.of("\"\"\"\n$>$>$L\"\"\"$<$<", block.toString()));
                block.setLength(0);
            }
        }
        return joined(blocks);
    }

    /** Joined at run time, since the compiler would fold a sum into one string that is too long. */
    private static CodeBlock joined(List<CodeBlock> parts) {
        return parts.size() == 1
                ? parts.get(0)
                : CodeBlock.of("$T.join(\"\", $L)", String.class, CodeBlock.join(parts, ", "));
    }

    private static String quoted(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                literal.append("\\0").append(c / 8).append(c % 8);
            } else {
                literal.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return literal.append('"').toString();
    }
}

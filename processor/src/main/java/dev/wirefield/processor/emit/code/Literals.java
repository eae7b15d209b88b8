package dev.wirefield.processor.emit.code;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as Java source. */
public final class Literals {
    private Literals() {}

    /** Whole bytes of hex digits: {@code 0x0F}. An {@code int} takes the low 32 bits. */
    public static String hex(long value, boolean asLong) {
        String digits = Long.toHexString(asLong ? value : value & 0xFFFFFFFFL).toUpperCase(Locale.ROOT);
        return (digits.length() % 2 == 0 ? "0x" : "0x0") + digits + (asLong ? "L" : "");
    }

    public static String decimal(long value) {
        return value == (int) value ? Long.toString(value) : value + "L";
    }

    /** The shortest form that reads back exactly. {@link Double#toString} differs between JDKs. */
    public static String real(double value) {
        BigDecimal exact = new BigDecimal(value);
        BigDecimal shortest = exact;
        for (int digits = 17; digits > 0; digits--) {
            BigDecimal rounded = exact.round(new MathContext(digits)).stripTrailingZeros();
            shortest = Double.parseDouble(rounded.toString()) == value ? rounded : shortest;
        }
        String text =
                Math.abs(shortest.precision() - shortest.scale()) > 15 ? shortest.toString() : shortest.toPlainString();
        return text.contains(".") || text.contains("E") ? text : text + ".0";
    }
}

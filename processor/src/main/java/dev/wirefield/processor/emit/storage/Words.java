package dev.wirefield.processor.emit.storage;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.model.Order;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.plan.Window;
import java.nio.ByteOrder;

/** The Java types and names of windows. */
public final class Words {
    private Words() {}

    public static Primitive typeOf(Window window) {
        return switch (window.size()) {
            case 1 -> Primitive.BYTE;
            case 2 -> Primitive.SHORT;
            case 4 -> Primitive.INT;
            default -> Primitive.LONG;
        };
    }

    static TypeName javaTypeOf(Window window) {
        return JavaTypes.of(typeOf(window));
    }

    /** {@code Int}, as in {@code getInt}. */
    static String noun(Window window) {
        return typeOf(window).name().charAt(0) + typeOf(window).keyword().substring(1);
    }

    /** {@code getInt} or {@code putIntLe}. */
    static String helperName(String verb, Window window) {
        return verb + noun(window) + (window.order() == Order.BIG ? "" : "Le");
    }

    /** {@code INT_BE}. */
    static String constantName(Window window) {
        return typeOf(window).name() + (window.order() == Order.BIG ? "_BE" : "_LE");
    }

    static CodeBlock byteOrder(Window window) {
        return CodeBlock.of("$T.$L_ENDIAN", ByteOrder.class, window.order());
    }
}

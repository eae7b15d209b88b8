package dev.wirefield.processor.emit.storage;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.plan.SlidingPiece;

/** The straight-line code that reads or writes a scalar's bits. Where the field repeats, it uses {@code index}. */
public final class Bits {
    private Bits() {}

    /** Gives {@code int} or {@code long} bits, or a narrower type that widens to them. */
    public static Expr read(Place place, Field field, Primitive type, boolean signed, CodeBlock.Builder statements) {
        return SlidingPiece.isNeededFor(field)
                ? SlidingAccess.read(place, field, type, signed, statements)
                : FixedAccess.read(place, field, type, signed, statements);
    }

    /** Whether the first access is at the offset itself, so that the storage refuses a negative one by itself. */
    public static boolean startsAtOffset(Place place, Field field, boolean writing) {
        return field.repeat().isEmpty() && FixedAccess.startsAtOffset(place, field, writing);
    }

    /** Writes the low bits of a variable or a literal. */
    public static CodeBlock write(Place place, Field field, Expr value) {
        CodeBlock.Builder statements = CodeBlock.builder();
        if (SlidingPiece.isNeededFor(field)) {
            SlidingAccess.write(place, field, value, statements);
        } else {
            FixedAccess.write(place, field, value, statements);
        }
        return statements.build();
    }

    /** Writes the low bits of any expression, which is evaluated once. */
    public static CodeBlock writeComputed(Place place, Field field, Expr value) {
        int uses = SlidingPiece.isNeededFor(field)
                ? SlidingAccess.usesOfValue(place, field)
                : FixedAccess.usesOfValue(place, field);
        CodeBlock.Builder statements = CodeBlock.builder();
        boolean isParameter = value.code().equals(CodeBlock.of("value"));
        Expr once = uses > 1 && !isParameter ? value.named("bits", statements) : value;
        return statements.add(write(place, field, once)).build();
    }
}

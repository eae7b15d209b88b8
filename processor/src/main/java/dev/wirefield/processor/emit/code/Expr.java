package dev.wirefield.processor.emit.code;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.model.Primitive;
import java.util.List;
import java.util.OptionalLong;

/**
 * An integer expression that knows its type, so that it needs no spare cast, mask or parenthesis.
 *
 * @param operator the outermost binary operator; empty where there is none
 * @param knownBits the value is known to lie from 0 up to 2 to this power; 64 says nothing
 * @param literal the value, where it is known already
 */
public record Expr(CodeBlock code, Primitive type, String operator, int knownBits, OptionalLong literal) {
    public Expr(CodeBlock code, Primitive type, String operator, int knownBits) {
        this(code, type, operator, knownBits, OptionalLong.empty());
    }

    /** A name, a call or an array element. */
    public static Expr of(Primitive type, String format, Object... arguments) {
        return new Expr(CodeBlock.of(format, arguments), type, "", Long.SIZE);
    }

    public static Expr hex(long value, boolean asLong) {
        CodeBlock code = CodeBlock.of("$L", Literals.hex(value, asLong));
        return new Expr(code, asLong ? Primitive.LONG : Primitive.INT, "", Long.SIZE, OptionalLong.of(value));
    }

    /** Joins with {@code |}, a term a line if there are more than two. */
    public static Expr or(List<Expr> terms) {
        if (terms.size() == 1) {
            return terms.get(0);
        }
        boolean anyLong = terms.stream().anyMatch(Expr::isLong);
        CodeBlock code = terms.stream()
                .map(term -> term.operandOf("|"))
                .collect(CodeBlock.joining(terms.size() > 2 ? "\n| " : "$W| "));
        return new Expr(code, anyLong ? Primitive.LONG : Primitive.INT, "|", Long.SIZE);
    }

    public boolean isLong() {
        return type == Primitive.LONG;
    }

    public Expr within(int bits) {
        return new Expr(code, type, operator, bits);
    }

    /** The same value, now held in a local variable. */
    public Expr named(String local, CodeBlock.Builder statements) {
        statements.addStatement("$T $L = $L", JavaTypes.of(type), local, code);
        return of(type, "$L", local).within(knownBits);
    }

    /** Shifts left, or right without the sign for a negative distance. */
    public Expr shift(int left) {
        return left == 0 ? this : apply(left > 0 ? "<<" : ">>>", Integer.toString(Math.abs(left)), false);
    }

    public Expr shiftSigned(int right) {
        return right == 0 ? this : apply(">>", Integer.toString(right), false);
    }

    /** A {@code long} mask also widens an {@code int}, without its sign. */
    public Expr and(long mask, boolean asLong) {
        return apply("&", Literals.hex(mask, asLong || isLong()), asLong);
    }

    public Expr without(long mask) {
        return apply("&", "~" + Literals.hex(mask, isLong()), false);
    }

    public Expr plus(long addend, boolean asLong) {
        if (addend == 0) {
            return this;
        }
        long shown = addend == Long.MIN_VALUE ? addend : Math.abs(addend);
        return withNumber(shown == addend ? "+" : "-", shown, asLong);
    }

    public Expr times(long factor, boolean asLong) {
        return factor == 1 ? this : withNumber("*", factor, asLong);
    }

    public Expr cast(Primitive target) {
        return type == target
                ? this
                : new Expr(CodeBlock.of("($T) $L", JavaTypes.of(target), operandOf("")), target, "", Long.SIZE);
    }

    /** As an argument or a result of that type: cast only where Java would not widen it. */
    public Expr assignedTo(Primitive target) {
        return target != Primitive.CHAR && target.bits() > type.bits() ? this : cast(target);
    }

    public CodeBlock operandOf(String outer) {
        boolean bare = operator.isEmpty()
                || (operator.equals("|") && outer.equals("|"))
                || (operator.equals("*") && (outer.equals("+") || outer.equals("-")));
        return bare ? code : CodeBlock.of("($L)", code);
    }

    private Expr withNumber(String binary, long number, boolean asLong) {
        boolean wide = asLong || number != (int) number;
        return apply(binary, number + (wide ? "L" : ""), wide);
    }

    private Expr apply(String binary, String right, boolean widens) {
        return new Expr(
                CodeBlock.of("$L $L $L", operandOf(binary), binary, right),
                widens || isLong() ? Primitive.LONG : Primitive.INT,
                binary,
                Long.SIZE);
    }
}

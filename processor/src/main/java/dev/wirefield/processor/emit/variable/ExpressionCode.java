package dev.wirefield.processor.emit.variable;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Literals;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Range;
import dev.wirefield.processor.model.variable.Bounds;
import dev.wirefield.processor.model.variable.Expression;
import dev.wirefield.processor.model.variable.Operand;
import dev.wirefield.processor.model.variable.Operator;
import java.math.BigInteger;
import java.util.Optional;

/** Expressions as Java. They use {@code int} where that cannot overflow, and exact arithmetic only where a {@code long} can. */
public abstract class ExpressionCode implements Expression.Visitor<Java> {
    private static final Range INT = Range.of(Primitive.INT);
    private static final Range LONG = Range.of(Primitive.LONG);

    private final Scope scope;

    protected ExpressionCode(Scope scope) {
        this.scope = scope;
    }

    /** Whether its code can throw {@link ArithmeticException}. */
    public static boolean canFail(Expression expression) {
        return expression
                .nodes()
                .anyMatch(node -> node instanceof Expression.Within
                        || !LONG.contains(Bounds.beforeOverflow(node))
                        || (node instanceof Expression.Binary binary
                                && (binary.operator() == Operator.DIVIDE || binary.operator() == Operator.REMAINDER)
                                && Bounds.of(binary.right()).contains(BigInteger.ZERO)));
    }

    /** The type of a variable that holds the operand. */
    public static Primitive typeOf(Operand operand) {
        return operand.isFlag()
                ? Primitive.BOOLEAN
                : INT.contains(operand.range()) && INT.contains(operand.rawRange()) ? Primitive.INT : Primitive.LONG;
    }

    public final Java of(Expression expression) {
        return expression.accept(this);
    }

    @Override
    public final Java literal(Expression.Literal literal) {
        long value = literal.value();
        if (literal.isBoolean()) {
            return Java.of(Primitive.BOOLEAN, "$L", value != 0);
        }
        boolean wide = value != (int) value;
        boolean named = !literal.text().matches("-?[0-9].*");
        String digits = (literal.text().startsWith("0x") || literal.text().startsWith("'")) && value >= 0
                ? Literals.hex(value, wide)
                : Literals.decimal(value);
        return new Java(
                CodeBlock.of("$L", digits + (named ? " /* " + literal.text() + " */" : "")),
                wide ? Primitive.LONG : Primitive.INT,
                value < 0 ? Optional.of(Operator.NEGATE) : Optional.empty(),
                false);
    }

    @Override
    public final Java unary(Operator operator, Expression operand) {
        Range range = Bounds.beforeOverflow(new Expression.Unary(operator, operand));
        if (!LONG.contains(range)) {
            return Java.of(
                    Primitive.LONG,
                    "Math.negateExact($L)",
                    of(operand).widened().code());
        }
        return (INT.contains(range) ? of(operand) : of(operand).widened()).prefixed(operator);
    }

    @Override
    public final Java binary(Operator operator, Expression left, Expression right) {
        Expression whole = new Expression.Binary(operator, left, right);
        Java first = of(left);
        if (operator.isLogical() && left.is(operator == Operator.OR ? 1 : 0)) {
            return first;
        }
        Java second = of(right);
        if (whole.isBoolean()) {
            return Java.joined(Primitive.BOOLEAN, first, operator, second);
        }
        Range range = Bounds.beforeOverflow(whole);
        if (!LONG.contains(range)) {
            return Java.of(
                    Primitive.LONG,
                    "$L($L, $L)",
                    exactly(operator),
                    first.widened().code(),
                    second.code());
        }
        boolean shifts = operator.precedence() == Operator.LEFT.precedence();
        boolean narrow =
                INT.contains(range) && (!shifts || Range.ofBits(5, false).contains(Bounds.of(right)));
        if (operator == Operator.TIMES && !first.isLong() && !second.isLong()) {
            // Linters cannot see that a product of ints fits an int.
            return right.constant().isPresent()
                    ? Java.joined(Primitive.LONG, first, operator, second.widened())
                    : Java.joined(Primitive.LONG, first.widened(), operator, second);
        }
        Java widest = narrow || (second.isLong() && !shifts) ? first : first.widened();
        return Java.joined(
                widest.isLong() || (second.isLong() && !shifts) ? Primitive.LONG : Primitive.INT,
                widest,
                operator,
                second);
    }

    private CodeBlock exactly(Operator operator) {
        return switch (operator) {
            case PLUS -> Template.of("Math.addExact");
            case MINUS -> Template.of("Math.subtractExact");
            case TIMES -> Template.of("Math.multiplyExact");
            case DIVIDE ->
                CodeBlock.of(
                        "$L",
                        scope.define(
                                "static long divideExact(long value, long by) { return by == -1 ? Math.negateExact(value) : value / by; }"));
            default -> CodeBlock.of("$L", scope.define("""
                    static long shiftExact(long value, long distance) {
                        if (distance >>> 6 != 0 || (value << distance) >> distance != value) {
                            throw new ArithmeticException("long overflow");
                        }
                        return value << distance;
                    }"""));
        };
    }

    @Override
    public final Java choice(Expression condition, Expression then, Expression otherwise) {
        Java first = of(then);
        Java second = of(otherwise);
        return Java.choice(first.isLong() ? first.type() : second.type(), of(condition), first, second);
    }

    @Override
    public final Java within(Expression value, Range range) {
        String helper = scope.define("""
                static long within(long value, long min, long max) {
                    if (value < min || value > max) {
                        throw new ArithmeticException("out of range");
                    }
                    return value;
                }""");
        return Java.of(
                Primitive.LONG,
                "$L($L, $L, $L)",
                helper,
                of(value).code(),
                Literals.decimal(range.min().longValue()),
                Literals.decimal(range.max().longValue()));
    }
}

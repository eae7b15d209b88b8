package dev.wirefield.processor.emit.view;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.variable.ExpressionCode;
import dev.wirefield.processor.emit.variable.Java;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Range;
import dev.wirefield.processor.model.variable.Expression;
import dev.wirefield.processor.model.variable.Operator;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.math.BigInteger;
import java.util.Optional;

/** The walk that gives a size, and neither throws nor allocates: more than the room for lack of bytes, -1 for malformed ones. */
class MeasureWalk extends Walk {
    /** The part whose end is the answer whether or not its bytes are there, or -1. */
    private int last = -1;

    private boolean answered;

    MeasureWalk(Unit unit) {
        super(unit);
    }

    /** A message with a length of its own is measured by that alone. */
    CodeBlock size() {
        VariableMessage message = unit.message();
        int count = message.parts().size();
        if (message.align() == 1
                && message.frame().isEmpty()
                && !message.dependsOnRoom()
                && message.operands().stream().noneMatch(operand -> operand.part() == count - 1)) {
            last = count - 1;
        }
        if (pass(count) && !answered) {
            Point end = new Point(count, 0);
            returnSize(new Size(positions.before(end), unit.sizes().before(end)));
        }
        return finished(count);
    }

    /** The statements, with what the first {@code count} parts need around them. */
    final CodeBlock finished(int count) {
        int read = unit.message()
                .frame()
                .filter(frame -> endsAtFrame())
                .map(frame -> frame.point().part())
                .orElse(count);
        boolean descends = unit.message().parts().stream()
                .limit(read)
                .anyMatch(part -> part instanceof Part.Span span
                        && !span.extent().isBounded()
                        && span.content().variable().isPresent());
        CodeBlock walk = CodeBlock.builder()
                .add(
                        descends
                                ? Calls.onlyIf(
                                        CodeBlock.of("(state & $L) != 0", new States(unit).tooDeep()),
                                        Calls.statement("return -1"))
                                : CodeBlock.of(""))
                .add(body.build())
                .build();
        return expressions().noneMatch(ExpressionCode::canFail) ? walk : Template.of("""
                try {
                    $L
                } catch (ArithmeticException overflow) {
                    return -1;
                }
                """, walk);
    }

    boolean endsAtFrame() {
        return true;
    }

    static String atLeast(Unit unit) {
        return unit.scope().define("""
                /** Gives -1 for a size that no message can have. */
                static int sizeUpTo(int before, long size) { return size >>> 31 != 0 || (before + size) >>> 31 != 0 ? -1 : before + (int) size; }""");
    }

    /** What to return where {@code size} bytes at that point are not there. */
    CodeBlock lacking(Point start, Size size) {
        Java before = positions.before(start);
        return before.isLiteral() && size.value().isLiteral()
                ? CodeBlock.of(
                        "$L",
                        Math.max(
                                unit.message().minSize(),
                                Integer.parseInt(before.code().toString())
                                        + Integer.parseInt(size.value().code().toString())))
                : sum(before, size, unit.sizes().staysSmall(start, size.range()));
    }

    /** Whether a message's own length can be less than the bytes up to the place where it is known. */
    static boolean canEndInHeader(Unit unit, VariableMessage.Frame frame) {
        Expression length = frame.lengths().get(0);
        if (length instanceof Expression.Binary sum
                && sum.operator() == Operator.PLUS
                && sum.left() instanceof Expression.Offset header
                && !header.point().isBefore(frame.point())) {
            return unit.sizes().of(sum.right()).min().signum() < 0;
        }
        return unit.sizes()
                        .of(length)
                        .min()
                        .compareTo(unit.sizes().before(frame.point()).max())
                < 0;
    }

    /** Whether one that covers those bytes can still be less than the least message. */
    static boolean canEndBeforeLeast(Unit unit, VariableMessage.Frame frame) {
        int least = unit.message().minSize();
        return least > unit.sizes().before(frame.point()).min().intValue()
                && unit.sizes().of(frame.lengths().get(0)).min().compareTo(BigInteger.valueOf(least)) < 0;
    }

    private CodeBlock sum(Java before, Size size, boolean small) {
        if (size.canBeNegative() || !small) {
            return CodeBlock.of(
                    "$L($L,$W$L)", atLeast(unit), before.code(), size.value().code());
        }
        Java bytes = size.value().cast(Primitive.INT);
        return before.code().toString().equals("0")
                ? bytes.code()
                : Java.joined(Primitive.INT, before, Operator.PLUS, bytes).code();
    }

    @Override
    final void keep(Primitive type, String name, CodeBlock value) {
        body.declare(type, name, () -> value);
    }

    @Override
    final void take(String getter, Point start, Size size, String room, Optional<String> end) {
        Java value = size.value();
        if (start.part() == last) {
            body.line("return $L", lacking(start, size));
            answered = true;
            return;
        }
        Java held = value.isLiteral()
                ? value
                : held(getter.isEmpty() ? "rest" : getter, end.isPresent() ? "Size" : "Tail", value);
        CodeBlock left = positions.between(start, room).code();
        body.guard(
                value.isLiteral()
                        ? CodeBlock.of("$L < $L", left, value.code())
                        : CodeBlock.of(size.canBeNegative() ? "$1L < 0 || $1L > $2L" : "$1L > $2L", held.code(), left),
                Calls.statement("return $L", lacking(start, new Size(held, size.range()))));
        end.ifPresent(name -> keep(
                Primitive.INT,
                name,
                CodeBlock.of(
                        "$L + $L",
                        positions.index(start),
                        held.cast(Primitive.INT).code())));
    }

    @Override
    final void takeMeasured(Items items, Size size) {
        Part.Span span = items.span();
        Size known = size;
        if (span.extent().count().isEmpty() || span.content().elementSize().isEmpty()) {
            known = new Size(held(span.name(), "Size", size.value()), size.range());
            body.guard(CodeBlock.of("$L == -1", known.value().code()), Calls.statement("return -1"));
        }
        take(span.name(), new Point(items.part(), 0), known, limit(), Optional.of(unit.endOf(items.part())));
    }

    @Override
    final void refuse(CodeBlock condition, String getter, Point at, CodeBlock why) {
        body.guard(condition, Calls.statement("return -1"));
    }

    @Override
    boolean enterFrame(VariableMessage.Frame frame) {
        returnSize(checkedLength(frame));
        return false;
    }

    final Size checkedLength(VariableMessage.Frame frame) {
        Size length = sizeOf(frame.lengths().get(0));
        Java header = positions.before(frame.point());
        int least = unit.message().minSize();
        boolean beforeLeast = canEndBeforeLeast(unit, frame);
        body.line(
                "$T frameSize = $L",
                JavaTypes.of(length.value().type()),
                length.value().code());
        if (canEndInHeader(unit, frame) && !(beforeLeast && header.isLiteral())) {
            body.guard(CodeBlock.of("frameSize < $L", header.code()), Calls.statement("return -1"));
        }
        if (beforeLeast) {
            body.guard(CodeBlock.of("frameSize < $L", least), Calls.statement("return -1"));
        }
        return new Size(
                Java.of(length.value().type(), "frameSize"),
                new Range(BigInteger.ZERO, length.range().max()));
    }

    @Override
    final Java padding(int part, int multiple) {
        Point point = new Point(part, 0);
        return padding(
                positions.before(point),
                multiple,
                positions.between(point, limit()).code());
    }

    private Java padding(Java size, int multiple, CodeBlock left) {
        String helper = unit.scope().define("""
                /** Forgives what the end of the room cuts off, except in a stream. */
                static int padding(int due, long left, int state) { return left < 0 || (state & $1L) != 0 ? due : (int) Math.min(due, left); }""", new States(unit).stream());
        return Java.of(
                Primitive.INT,
                "$L($L, $L, state)",
                helper,
                size.paddingTo(multiple).code(),
                left);
    }

    private void returnSize(Size size) {
        int align = unit.message().align();
        Java bytes = size.value();
        Java padding =
                align == 1 ? Java.of(0) : padding(bytes, align, CodeBlock.of("limit - offset - $L", bytes.tight()));
        body.line("return $L", sum(padding, size, unit.sizes().staysSmall(new Point(0, align - 1), size.range())));
    }

    private Java held(String getter, String suffix, Java value) {
        String name = unit.names().of("", getter, suffix);
        if (!value.code().toString().equals(name)) {
            body.line("$T $L = $L", JavaTypes.of(value.type()), name, value.code());
        }
        return Java.of(value.type(), "$L", name);
    }
}

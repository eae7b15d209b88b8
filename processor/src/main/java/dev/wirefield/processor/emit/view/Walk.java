package dev.wirefield.processor.emit.view;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Statements;
import dev.wirefield.processor.emit.codec.VarintReads;
import dev.wirefield.processor.emit.variable.ExpressionCode;
import dev.wirefield.processor.emit.variable.Java;
import dev.wirefield.processor.emit.variable.Operands;
import dev.wirefield.processor.emit.variable.Scalars;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Range;
import dev.wirefield.processor.model.variable.Bounds;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Expression;
import dev.wirefield.processor.model.variable.Extent;
import dev.wirefield.processor.model.variable.Operand;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The code that goes down a message's parts. What it does with each end, and with a fault, is left to its subclass. */
abstract class Walk extends ExpressionCode {
    final Unit unit;
    final Positions positions;
    final Statements body = new Statements();

    /** The variable that holds the end of the room, which the message's own length narrows. */
    private String limit = "limit";

    /** The bytes from the start of the next part that earlier checks have made sure of. */
    private long assured;

    private final Set<String> loaded = new HashSet<>();
    private final Map<Expression, String> flags = new HashMap<>();

    Walk(Unit unit) {
        super(unit.scope());
        this.unit = unit;
        this.positions = new Positions(unit);
    }

    /** Holds a value for the later parts. */
    abstract void keep(Primitive type, String name, CodeBlock value);

    /** Makes sure of {@code size} bytes before {@code room}, and keeps their end if it has a name. */
    abstract void take(String getter, Point start, Size size, String room, Optional<String> end);

    /** The same for a span that says its own size. */
    abstract void takeMeasured(Items items, Size size);

    abstract void refuse(CodeBlock condition, String getter, Point at, CodeBlock why);

    /** Acts on the message's own length. Gives false if the walk ends there. */
    abstract boolean enterFrame(VariableMessage.Frame frame);

    /** The end of padding, as a size. */
    abstract Java padding(int part, int multiple);

    void afterPart(int part) {}

    final Size sizeOf(Expression expression) {
        return new Size(of(expression), unit.sizes().of(expression));
    }

    final String limit() {
        return limit;
    }

    final void narrowTo(String end) {
        limit = end;
    }

    /** Passes the first {@code count} parts. Gives false if it ended at the message's length. */
    final boolean pass(int count) {
        load(-1, operand -> true);
        afterPart(-1);
        for (int index = 0; index < count; index++) {
            if (!reach(index)) {
                return false;
            }
            int part = index;
            unit.part(part)
                    .presence()
                    .ifPresent(presence -> keepPresence(unit.presenceOf(part).orElseThrow(), presence.condition()));
            unit.part(part)
                    .<Runnable>match(
                            block -> () -> passBlock(part, block),
                            span -> () -> passSpan(new Items(unit, part, span)),
                            padding -> () -> passPadding(part, padding),
                            slack -> () -> passRest(part, slack.tail()))
                    .run();
            load(part, operand -> true);
            afterPart(part);
        }
        return count < unit.message().parts().size() || reach(count);
    }

    private void keepPresence(String flag, Expression condition) {
        String earlier = flags.putIfAbsent(condition, flag);
        keep(Primitive.BOOLEAN, flag, earlier == null ? of(condition).code() : CodeBlock.of("$L", earlier));
    }

    final Optional<VariableMessage.Frame> frameIn(int part) {
        return unit.message().frame().filter(frame -> frame.point().part() == part && heedsFrame());
    }

    boolean heedsFrame() {
        return true;
    }

    private boolean reach(int part) {
        return frameIn(part)
                .map(frame -> {
                    if (frame.point().offset() > 0) {
                        take(
                                nameInErrors(part),
                                new Point(part, 0),
                                Size.of(frame.point().offset()),
                                limit,
                                Optional.empty());
                        load(
                                part,
                                operand -> operand.field().endByte()
                                        <= frame.point().offset());
                    }
                    // A message's own length is held against its least size.
                    assured = Math.max(
                            0,
                            unit.message().minSize()
                                    - unit.sizes()
                                            .before(new Point(part, 0))
                                            .max()
                                            .longValue());
                    return enterFrame(frame);
                })
                .orElse(true);
    }

    private void passBlock(int part, Part.Block block) {
        if (block.size() > 0) {
            takePart(part, Size.of(block.size()));
        }
    }

    private void passPadding(int part, Part.Padding padding) {
        takePart(
                part,
                padding.count()
                        .map(this::sizeOf)
                        .orElseGet(() -> new Size(
                                padding(part, padding.multiple()),
                                new Range(BigInteger.ZERO, BigInteger.valueOf(padding.multiple())))));
    }

    private void passSpan(Items items) {
        int part = items.part();
        Part.Span span = items.span();
        Extent extent = span.extent();
        Optional<String> there = unit.presenceOf(part);
        for (int index = 0; index < span.givens().size(); index++) {
            Java value = of(span.givens().get(index));
            positions
                    .givenOf(part, index)
                    .ifPresent(name -> keep(
                            Primitive.LONG,
                            name,
                            value.asNumber().onlyIf(there, 0).code()));
        }
        extent.count().ifPresent(count -> {
            String name = positions.countOf(part);
            keep(Primitive.LONG, name, of(count).onlyIf(there, 0).code());
            if (Bounds.of(count).min().signum() < 0) {
                refuse(
                        CodeBlock.of("$L < 0", name),
                        span.name(),
                        new Point(part, 0),
                        CodeBlock.of("$S + $L", "has the count ", name));
            }
        });
        if (extent.length().isPresent()) {
            takePart(part, sizeOf(extent.length().get()));
        } else if (extent.rest().isPresent()) {
            passRest(part, extent.rest().get());
        } else {
            CodeBlock start = positions.startOf(part);
            Java size = span.list()
                    ? items.sizeOfAll(start, limit)
                    : items.size(start, limit, stateInside(items), positions.givensOf(part));
            assured = 0;
            takeMeasured(items, new Size(size, unit.sizes().ofContent(span)).onlyIf(there));
        }
        if (extent.isBounded()) {
            operandsIn(part)
                    .mapToInt(operand -> operand.field().endByte())
                    .max()
                    .ifPresent(reach -> refuse(
                            CodeBlock.of(
                                    "$L$L < $L",
                                    there.map(flag -> flag + " && ").orElse(""),
                                    positions
                                            .between(new Point(part, 0), unit.endOf(part))
                                            .code(),
                                    reach),
                            span.name(),
                            new Point(part, 0),
                            CodeBlock.of("$S", "is too short for its own header")));
        }
    }

    private String stateInside(Items items) {
        return items.span().content().variable().isPresent() ? new States(unit).inside(items.part()) : "";
    }

    private void passRest(int part, Expression tail) {
        Optional<String> there = unit.presenceOf(part);
        long least = tail.constant().orElse(Long.MAX_VALUE);
        if (least > assured) {
            take(
                    unit.part(part) instanceof Part.Slack ? "" : unit.nameOf(part),
                    new Point(part, 0),
                    sizeOf(tail).onlyIf(there),
                    limit,
                    Optional.empty());
        }
        Java end = Java.of(Primitive.INT, "$L", limit).minus(of(tail).cast(Primitive.INT));
        keep(
                Primitive.INT,
                unit.endOf(part),
                end.onlyIf(there, positions.startOf(part)).code());
        assured = there.isEmpty() ? tail.constant().orElse(0) : 0;
    }

    private void takePart(int part, Size size) {
        OptionalInt constant = unit.part(part).constantSize();
        if (constant.isPresent() && constant.getAsInt() <= assured) {
            assured -= constant.getAsInt();
            return;
        }
        assured = 0;
        Optional<String> end = constant.isPresent() ? Optional.empty() : Optional.of(unit.endOf(part));
        take(nameInErrors(part), new Point(part, 0), size.onlyIf(unit.presenceOf(part)), limit, end);
    }

    private String nameInErrors(int part) {
        return part == 0 && unit.part(0).constantSize().isPresent() ? "" : unit.nameOf(part);
    }

    private Stream<Operand> operandsIn(int part) {
        return unit.message().operands().stream().filter(operand -> operand.part() == part);
    }

    private void load(int part, Predicate<Operand> wanted) {
        operandsIn(part)
                .filter(wanted)
                .filter(operand -> loaded.add(operand.name()))
                .forEach(operand -> {
                    Primitive type = typeOf(operand);
                    body.declare(
                            type,
                            localOf(operand),
                            () -> new Java(valueOf(operand), type, Optional.empty(), false)
                                    .onlyIf(
                                            part < 0 ? Optional.empty() : unit.presenceOf(part),
                                            operand.isFlag() ? "false" : "0")
                                    .code());
                });
    }

    private CodeBlock valueOf(Operand operand) {
        if (operand.source() == Operand.Source.GIVEN) {
            return Scalars.meaningOf(operand, Expr.of(Primitive.LONG, "$L", positions.parameterOf(operand)));
        }
        Point start = new Point(operand.part(), 0);
        if (operand.source() == Operand.Source.VARINT) {
            Content.Varint varint = (Content.Varint) ((Part.Span) unit.part(operand.part())).content();
            return Scalars.meaningOf(
                    operand,
                    new VarintReads(unit.scope(), varint, Items.STORAGE)
                            .value(
                                    positions.index(start),
                                    positions
                                            .between(start, unit.endOf(operand.part()))
                                            .code()));
        }
        return Operands.load(
                unit,
                operand,
                positions.at(start),
                operand.little().map(little -> of(little).code()));
    }

    private String localOf(Operand operand) {
        return unit.names().of("", operand.name(), "");
    }

    /** All that it may evaluate. */
    final Stream<Expression> expressions() {
        return Stream.concat(
                unit.message().parts().stream().flatMap(Part::expressions),
                unit.message().frame().stream().flatMap(frame -> frame.lengths().stream()));
    }

    @Override
    public final Java read(Operand operand) {
        return Java.of(typeOf(operand), "$L", localOf(operand));
    }

    @Override
    public final Java present(int part) {
        return Java.of(Primitive.BOOLEAN, "$L", unit.presenceOf(part).orElseThrow());
    }

    @Override
    public final Java offset(Point point) {
        return positions.before(point);
    }

    @Override
    public final Java remaining(Point point) {
        return positions.between(point, limit);
    }
}

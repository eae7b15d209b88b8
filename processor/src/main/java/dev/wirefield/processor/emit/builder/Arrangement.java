package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Literals;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.codec.VarintWrites;
import dev.wirefield.processor.emit.variable.Java;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Range;
import dev.wirefield.processor.model.variable.Equation;
import dev.wirefield.processor.model.variable.Expression;
import dev.wirefield.processor.model.variable.Extent;
import dev.wirefield.processor.model.variable.Operand;
import dev.wirefield.processor.model.variable.Operator;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.Term;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A builder's best effort at presence, lengths and counts, going down the message once. It refuses nothing: a
 * {@link Verdict} then reads the result as a view would, and a further round may mend what this one could not know.
 */
final class Arrangement {
    private final Unit unit;
    private final WireValues values;
    private final Slots slots;
    private final List<Equation> choices;
    private final CodeBlock.Builder body = CodeBlock.builder();

    Arrangement(Unit unit) {
        this.unit = unit;
        this.values = new WireValues(unit);
        this.slots = new Slots(unit);
        this.choices =
                unit.message().equations().stream().filter(Equation::isChoice).toList();
    }

    /** Takes an index and a size, and gives their sum. */
    static String after(Unit unit) {
        return unit.scope()
                .define("""
                        /** Throws {@link ArithmeticException} near 2 GiB, so that a block can always follow. */
                        static int after(int start, long size) { return Math.toIntExact(start + size + $1L) - $1L; }""", unit.scope().number("HEADROOM", "0x200000", "What a builder leaves unused of 2 GiB."));
    }

    /** The ways to pick a branch of every {@code ?:}. */
    int combinations() {
        return choices.stream().mapToInt(equation -> equation.branches().size()).reduce(1, Math::multiplyExact);
    }

    /** One, unless something is read before it is settled. */
    int rounds() {
        VariableMessage message = unit.message();
        long varints = targets()
                .filter(target -> target.source() == Operand.Source.VARINT)
                .count();
        long passing =
                Holder.all(unit).filter(holder -> !holder.givens().isEmpty()).count();
        long late = message.parts().stream()
                .flatMap(part -> part.presence().stream())
                .filter(this::isLate)
                .count();
        return (int) Math.min(
                32, 1 + 3 * varints + 2 * passing + late + (paddedSlack().isPresent() ? 2 : 0));
    }

    /** Whether a condition may change after the arrangement has passed its part. */
    boolean isLate(Part.Presence presence) {
        return presence.condition().usesRemaining()
                || presence.condition()
                        .operands()
                        .anyMatch(operand -> operand.source() == Operand.Source.NESTED
                                || targets().anyMatch(operand::equals));
    }

    /** Whether all that it writes is what the user cannot set, so that it needs no copy of what was set. */
    static boolean worksInPlace(Unit unit) {
        VariableMessage message = unit.message();
        return message.givens().isEmpty()
                && Holder.all(unit)
                        .allMatch(holder -> holder.givens().isEmpty()
                                && holder.getter().field().filter(Field::alias).isEmpty())
                && message.equations().stream()
                        .allMatch(equation -> !equation.isChoice()
                                && equation.solutions()
                                        .map(Equation.Solution::target)
                                        .allMatch(target -> target.source() == Operand.Source.NESTED
                                                || message.isDetermined(target.name())));
    }

    private Stream<Operand> targets() {
        return unit.message().equations().stream()
                .flatMap(Equation::solutions)
                .map(Equation.Solution::target)
                .distinct();
    }

    /** Whether a round reads it anywhere but in the one equation that settles it. */
    private boolean isReadEarly(Operand target) {
        VariableMessage message = unit.message();
        return target.source() == Operand.Source.GIVEN
                || Stream.concat(
                                        message.parts().stream().flatMap(Part::expressions),
                                        message.frame().stream().flatMap(frame -> frame.lengths().stream()))
                                .filter(expression -> expression.operands().anyMatch(target::equals))
                                .count()
                        > 1
                || !choices.isEmpty();
    }

    /** What a first round starts from, beside the user's values. */
    CodeBlock reset() {
        CodeBlock.Builder reset = CodeBlock.builder();
        if (rounds() > 1) {
            unit.message().equations().stream()
                    .flatMap(Equation::solutions)
                    .filter(Equation.Solution::always)
                    .map(Equation.Solution::target)
                    .filter(target -> target.source() != Operand.Source.NESTED && isReadEarly(target))
                    .distinct()
                    .forEach(target -> reset.add(slots.write(target, slots.wire(), Optional.empty(), 0)));
        }
        filledVarints().forEach(holder -> reset.addStatement("$L = 1", holder.size()));
        paddedSlack().ifPresent(part -> reset.addStatement("$L = 0", slackSize()));
        return reset.build();
    }

    /** What follows a round that failed. A varint that is filled in starts at one byte, whatever it held before, and grows. */
    CodeBlock growth() {
        return filledVarints()
                .map(holder -> Template.line("$1L = Math.max($1L, $2L)", holder.size(), shortestSize(holder)))
                .collect(CodeBlock.joining(""));
    }

    private Stream<Holder> filledVarints() {
        return targets()
                .filter(target -> target.source() == Operand.Source.VARINT)
                .map(target -> Holder.of(unit, target.part()));
    }

    private CodeBlock shortestSize(Holder holder) {
        return new VarintWrites(
                        unit.scope(), Slots.varintOf(holder.getter().holder()).orElseThrow())
                .size(slots.load(slots.wire(), slots.ofPart(holder.getter().part()))
                        .code());
    }

    /** The statements, which may use {@code choice} and {@code depth}. Adds the fields that they set. */
    CodeBlock statements() {
        // A given comes from outside, so it is not the builder's to pick for a shorter message.
        applyChoices(term -> term.operand().source() != Operand.Source.NESTED
                && term.operand().source() != Operand.Source.GIVEN);
        for (int index = 0; index < unit.message().parts().size(); index++) {
            int part = index;
            unit.part(part).presence().ifPresent(presence -> settlePresence(part, presence));
            Optional<Java> size = unit.part(part)
                    .match(
                            block -> Optional.of(Java.of(block.size()))
                                    .filter(bytes -> block.presence().isPresent()),
                            span -> Optional.of(span(Holder.of(unit, part))),
                            padding -> Optional.of(padding(part, padding)),
                            slack -> Optional.of(
                                    paddedSlack().isPresent()
                                            ? Java.of(Primitive.LONG, "$L", slackSize())
                                            : Java.of(0)));
            size.ifPresent(bytes -> place(part, bytes));
        }
        equationsOf(-1).forEach(equation -> {
            Java size =
                    equation.padded() ? values.end().minus(Java.of(Primitive.LONG, "$L", slackSize())) : values.end();
            body.add(solve(equation, size));
            if (equation.padded()) {
                unit.addField(TypeName.LONG, slackSize());
                body.add(Template.line(
                        "$L = Math.max(0, $L)",
                        slackSize(),
                        values.of(equation.expression()).widened().minus(size).code()));
            }
        });
        return body.build();
    }

    private void settlePresence(int part, Part.Presence presence) {
        Tags tags = new Tags(unit);
        if (tags.isSettable(part)) {
            body.add(Calls.onlyIf(
                    CodeBlock.of("$L", unit.presenceOf(part).orElseThrow()),
                    Term.of(presence.stated().orElse(Expression.Literal.TRUE)).stream()
                            .filter(term -> term.operand().source() == Operand.Source.NESTED)
                            .map(this::apply)
                            .collect(CodeBlock.joining(""))));
        }
        if (values.followsItsCondition(part)) {
            Java holds = values.of(presence.condition());
            unit.addField(TypeName.BOOLEAN, values.there(part).orElseThrow());
            body.addStatement(
                    "$L = $L",
                    values.there(part).orElseThrow(),
                    (tags.isSettable(part)
                                    ? Java.joined(
                                            Primitive.BOOLEAN,
                                            Java.of(
                                                    Primitive.BOOLEAN,
                                                    "$L",
                                                    unit.presenceOf(part).orElseThrow()),
                                            Operator.OR,
                                            holds)
                                    : holds)
                            .code());
        }
    }

    private Java span(Holder holder) {
        int part = holder.getter().part();
        Extent extent = holder.getter().extent();
        CodeBlock.Builder inside = CodeBlock.builder();
        if (Slots.varintOf(holder.getter().holder()).isPresent()
                && filledVarints().noneMatch(holder::equals)) {
            inside.addStatement("$L = $L", holder.size(), shortestSize(holder));
        }
        if (!holder.givens().isEmpty()) {
            inside.add(renderWithGivens(holder));
        } else if (holder.isEvenList()) {
            inside.add(Template.line(
                    "$L = Math.multiplyExact($L.size(), $L)",
                    holder.size(),
                    holder.value(),
                    holder.content().elementSize().orElseThrow()));
        } else if (holder.isRendered() && holder.nested().isEmpty()) {
            inside.add(new Contents(unit).render(holder));
        }
        Java content = Java.of(holder.sizeType(), "$L", holder.size())
                .plus(extent.terminator().isPresent() && !extent.padded() ? 1 : 0);
        equationsOf(part)
                .forEach(equation -> inside.add(solve(
                        equation,
                        equation.subject() == Equation.Subject.COUNT
                                ? Java.of(Primitive.INT, "$L.size()", holder.value())
                                : content)));
        body.add(values.ifThere(part, inside.build()));
        applyChoices(term -> term.operand().source() == Operand.Source.NESTED
                && term.operand().part() == part);
        return extent.padded()
                ? Java.of(
                        Primitive.LONG,
                        "Math.max($L, $L)",
                        content.code(),
                        values.of(extent.length().orElseThrow()).code())
                : content;
    }

    /** The content takes what it is offered, unless it has its own values: those then fill in what was not stated here. */
    private CodeBlock renderWithGivens(Holder holder) {
        List<Expression> passed = holder.getter().span().orElseThrow().givens();
        List<String> taken = holder.givens();
        CodeBlock.Builder stale = CodeBlock.builder().add("!$L", holder.agrees());
        CodeBlock.Builder offer = CodeBlock.builder();
        CodeBlock.Builder adopt = CodeBlock.builder();
        for (int index = 0; index < passed.size(); index++) {
            String given = taken.get(index);
            Java value = values.of(
                            passed.get(index) instanceof Expression.Within checked
                                    ? checked.value()
                                    : passed.get(index))
                    .asNumber();
            stale.add("$W|| $L != $L", given, value.operandOf(Operator.UNEQUAL, false));
            offer.addStatement("$L = $L", given, value.code());
            Tags.passedPlainly(passed.get(index))
                    .ifPresent(operand -> adopt.add(slots.write(
                            operand,
                            slots.wire(),
                            Optional.empty(),
                            Preparation.merged(
                                    unit,
                                    value.code(),
                                    new Tags(unit).statedBitsOf(operand.name()).orElseThrow(),
                                    given))));
        }
        return Calls.onlyIf(
                        stale.build(),
                        offer.add(new Contents(unit).render(holder)).build())
                .toBuilder()
                .add(adopt.build())
                .build();
    }

    private Java padding(int part, Part.Padding padding) {
        Java size = values.startOf(part).paddingTo(padding.multiple());
        equationsOf(part).forEach(equation -> body.add(values.ifThere(part, solve(equation, size))));
        return size;
    }

    private void place(int part, Java size) {
        unit.addField(TypeName.INT, unit.endOf(part));
        if (size.code().toString().equals("0")) {
            body.addStatement("$L = $L", unit.endOf(part), values.startOf(part).code());
            return;
        }
        body.addStatement(
                "$L = $L($L,$W$L)",
                unit.endOf(part),
                after(unit),
                values.startOf(part).code(),
                size.onlyIf(values.there(part), 0).code());
    }

    private CodeBlock solve(Equation equation, Java size) {
        return IntStream.range(0, equation.branches().size())
                .mapToObj(branch -> equation.branches()
                        .get(branch)
                        .solution()
                        .map(solution -> inBranch(
                                equation,
                                branch,
                                slots.write(
                                        solution.target(),
                                        slots.wire(),
                                        values.little(solution.target()),
                                        rawFor(solution, size, equation.padded())
                                                .code())))
                        .orElse(CodeBlock.of("")))
                .collect(CodeBlock.joining(""));
    }

    /** Under padding, the nearest value that states at least that size. */
    private Java rawFor(Equation.Solution solution, Java size, boolean padded) {
        OptionalLong base = solution.base().constant();
        Java rest = base.isPresent() && base.getAsLong() < 0 && base.getAsLong() > Integer.MIN_VALUE
                ? size.widened().plus((int) -base.getAsLong())
                : (base.isPresent() ? size : size.widened()).minus(values.of(solution.base()));
        Java step = values.of(solution.step());
        if (solution.step().constant().isEmpty()) {
            return Java.of(
                    Primitive.LONG,
                    "$L($L, $L)",
                    unit.scope()
                            .define(
                                    "static long stepsIn(long size, long step) { return step == 0 ? 0 : size / step; }"),
                    rest.code(),
                    step.code());
        }
        if (!padded) {
            return solution.step().is(1) ? rest : Java.joined(Primitive.LONG, rest, Operator.DIVIDE, step);
        }
        Range range = solution.target().rawRange();
        if (solution.step().constant().getAsLong() < 0) {
            return Java.of(
                    Primitive.LONG,
                    "Math.min($L, Math.floorDiv($L, $L))",
                    Literals.decimal(range.max().longValue()),
                    rest.code(),
                    step.code());
        }
        Java almostAStep = Java.of(
                Primitive.LONG,
                "$L",
                Literals.decimal(solution.step().constant().getAsLong() - 1));
        CodeBlock steps = solution.step().is(1)
                ? rest.code()
                : Template.of(
                        "Math.floorDiv($L, $L)",
                        Java.joined(Primitive.LONG, rest, Operator.PLUS, almostAStep)
                                .code(),
                        step.code());
        long least = solution.target().isUnsignedLong() ? 0 : range.min().longValue();
        return Java.of(Primitive.LONG, "Math.max($L, $L)", Literals.decimal(least), steps);
    }

    private void applyChoices(Predicate<Term> due) {
        choices.forEach(equation -> IntStream.range(0, equation.branches().size())
                .forEach(branch -> {
                    CodeBlock tags = inBranch(
                            equation,
                            branch,
                            Term.of(equation.branches().get(branch).condition()).stream()
                                    .filter(due)
                                    .map(this::apply)
                                    .collect(CodeBlock.joining("")));
                    // An absent part has no say in the tags.
                    body.add(
                            equation.part() >= 0
                                            && unit.presenceOf(equation.part()).isPresent()
                                            && !values.followsItsCondition(equation.part())
                                    ? values.ifThere(equation.part(), tags)
                                    : tags);
                }));
    }

    private CodeBlock inBranch(Equation equation, int branch, CodeBlock statements) {
        if (!equation.isChoice()) {
            return statements;
        }
        int before = choices.stream()
                .takeWhile(other -> !other.equals(equation))
                .mapToInt(other -> other.branches().size())
                .reduce(1, Math::multiplyExact);
        return Calls.onlyIf(
                CodeBlock.of(
                        "choice$L$L == $L",
                        before == 1 ? "" : " / " + before,
                        choices.size() == 1 ? "" : " % " + equation.branches().size(),
                        branch),
                statements);
    }

    private CodeBlock apply(Term term) {
        return new Tags(unit).apply(term, slots.wire(), values.little(term.operand()));
    }

    private Stream<Equation> equationsOf(int part) {
        return unit.message().equations().stream().filter(equation -> equation.part() == part);
    }

    private Optional<Part> paddedSlack() {
        return unit.message().parts().stream()
                .filter(part -> part instanceof Part.Slack
                        && unit.message().frame().orElseThrow().padded())
                .findFirst();
    }

    private String slackSize() {
        int part = unit.message().parts().indexOf(paddedSlack().orElseThrow());
        return unit.names().of("", unit.nameOf(part), "Size");
    }
}

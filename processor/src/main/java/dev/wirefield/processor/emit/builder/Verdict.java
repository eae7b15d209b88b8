package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Literals;
import dev.wirefield.processor.emit.code.Statements;
import dev.wirefield.processor.emit.code.Variables;
import dev.wirefield.processor.emit.codec.VarintWrites;
import dev.wirefield.processor.emit.variable.Givens;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Java;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Range;
import dev.wirefield.processor.model.variable.Algebra;
import dev.wirefield.processor.model.variable.Certainties;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Equation;
import dev.wirefield.processor.model.variable.Extent;
import dev.wirefield.processor.model.variable.Operand;
import dev.wirefield.processor.model.variable.Operator;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Statements that read an {@link Arrangement} as a view would, and return the first contradiction in words. */
final class Verdict {
    private final Unit unit;
    private final WireValues values;
    private final Statements body = new Statements();

    Verdict(Unit unit) {
        this.unit = unit;
        this.values = new WireValues(unit);
    }

    CodeBlock statements() {
        VariableMessage message = unit.message();
        // A part that should not be there explains the lengths that go wrong because of it.
        Arrangement arrangement = new Arrangement(unit);
        IntStream.range(0, message.parts().size())
                .forEach(part -> unit.part(part)
                        .presence()
                        .filter(presence -> !arrangement.isLate(presence))
                        .ifPresent(presence -> checkPresence(part, presence)));
        message.equations().stream()
                .flatMap(Equation::solutions)
                .map(Equation.Solution::target)
                .filter(Slots::isSlot)
                .distinct()
                .forEach(this::checkSlot);
        for (int index = 0; index < message.parts().size(); index++) {
            int part = index;
            unit.part(part).presence().filter(arrangement::isLate).ifPresent(presence -> checkPresence(part, presence));
            message.equations().stream()
                    .filter(equation -> equation.part() == part)
                    .forEach(this::check);
            if (unit.part(part) instanceof Part.Span span) {
                checkGivens(Holder.of(unit, part), span);
                checkZeros(Holder.of(unit, part), span);
                checkHasLast(Holder.of(unit, part), span);
            }
        }
        message.equations().stream().filter(equation -> equation.part() < 0).forEach(this::check);
        message.memberships().stream()
                .filter(condition -> !condition.is(1))
                .forEach(condition -> refuse(
                        -1,
                        values.of(Algebra.not(condition)),
                        CodeBlock.of("$S", " has the wrong tag: " + message.name() + " needs " + condition)));
        return body.build();
    }

    /** A slot keeps whatever was solved for, where a field would have cut it. */
    private void checkSlot(Operand target) {
        Slots slots = new Slots(unit);
        Optional<Content.Varint> varint =
                target.part() < 0 ? Optional.empty() : Slots.varintOf(unit.part(target.part()));
        Range range = varint.map(Content.Varint::range).orElse(target.rawRange());
        CodeBlock value = slots.load(slots.wire(), slots.slotOf(target)).code();
        if (!range.contains(Range.of(Primitive.LONG))) {
            refuse(
                    target.part(),
                    Java.opaque(
                            Primitive.BOOLEAN,
                            CodeBlock.of(
                                    "$1L < $2L || $1L > $3L",
                                    value,
                                    Literals.decimal(range.min().longValue()),
                                    Literals.decimal(range.max().longValue()))),
                    CodeBlock.of(
                            "$S + $L + $S", "." + target.name() + " cannot state ", value, ": its range is " + range));
        }
        if (target.source() == Operand.Source.GIVEN) {
            CodeBlock set = slots.load(Slots.SET, slots.slotOf(target)).code();
            refuse(
                    -1,
                    Java.opaque(
                            Primitive.BOOLEAN,
                            CodeBlock.of(
                                    "(($L ^ $L) & $L) != 0",
                                    value,
                                    set,
                                    new Tags(unit).statedBitsOf(target.name()).orElseThrow())),
                    CodeBlock.of(
                            "$S + $L$W+ $S + $L", "." + target.name() + " is ", set, ", but the parts need ", value));
        }
        varint.ifPresent(form -> refuse(
                target.part(),
                Java.opaque(
                        Primitive.BOOLEAN,
                        CodeBlock.of(
                                "$L > $L",
                                new VarintWrites(unit.scope(), form).size(value),
                                Holder.of(unit, target.part()).size())),
                CodeBlock.of("$S", "." + target.name() + " has no size that holds its value")));
    }

    private void checkPresence(int part, Part.Presence presence) {
        Java there = values.present(part);
        String name = "." + unit.nameOf(part);
        if (values.followsItsCondition(part)
                && !new Arrangement(unit).isLate(presence)
                && Arrangement.worksInPlace(unit)) {
            if (new Tags(unit).isSettable(part)) {
                body.guard(
                        Java.joined(
                                        Primitive.BOOLEAN,
                                        Java.of(
                                                Primitive.BOOLEAN,
                                                "$L",
                                                unit.presenceOf(part).orElseThrow()),
                                        Operator.AND,
                                        values.of(Algebra.not(presence.condition())))
                                .code(),
                        Calls.statement("return $S", name + " is set, but needs " + presence.condition()));
            }
            return;
        }
        body.guard(
                Java.joined(Primitive.BOOLEAN, there, Operator.UNEQUAL, values.of(presence.condition()))
                        .code(),
                Calls.statement(
                        "return $L$W? $S$W: $S",
                        there.code(),
                        name + " is set, but needs " + presence.condition(),
                        name + " must be set, since " + presence.condition()));
    }

    private void check(Equation equation) {
        Certainties certainties = new Certainties(unit.message(), unit.sizes());
        certainties
                .mayWrapAround(equation)
                .forEach(target -> refuse(
                        equation.part(),
                        Java.joined(
                                Primitive.BOOLEAN,
                                new Slots(unit).read(target, new Slots(unit).wire(), values.little(target)),
                                Operator.LESS,
                                Java.of(0)),
                        CodeBlock.of(
                                "$S",
                                "." + target.name() + " is unsigned, but " + equation.expression()
                                        + " needs it to be negative")));
        if (certainties.holds(equation)) {
            return;
        }
        int part = equation.part();
        Java size = switch (equation.subject()) {
            case COUNT ->
                Java.of(Primitive.INT, "$L.size()", Holder.of(unit, part).value());
            case LENGTH, PADDING -> values.sizeOf(part);
            case MESSAGE -> values.end();
        };
        Java stated = values.of(equation.expression());
        String start = part < 0
                ? " takes "
                : "." + unit.nameOf(part) + (equation.subject() == Equation.Subject.COUNT ? " has " : " takes ");
        String unitName = equation.subject() == Equation.Subject.COUNT ? " elements" : " bytes";
        refuse(
                part,
                Java.joined(Primitive.BOOLEAN, stated, Operator.UNEQUAL, size),
                equation.solutions().findAny().isPresent()
                        ? CodeBlock.of(
                                "$S + $L + $S",
                                start,
                                size.tight(),
                                unitName + ", which " + equation.expression() + " cannot state")
                        : equation.expression().constant().isPresent()
                                ? CodeBlock.of(
                                        "$S + $L + $S",
                                        start,
                                        size.tight(),
                                        unitName + ", but must have " + equation.expression())
                                : CodeBlock.of(
                                        "$S + $L$W+ $S + $L",
                                        start,
                                        size.tight(),
                                        unitName + ", but " + equation.expression() + " is ",
                                        stated.tight()));
    }

    private void checkGivens(Holder holder, Part.Span span) {
        int part = holder.getter().part();
        List<String> taken = holder.givens();
        if (span.list() && !taken.isEmpty()) {
            refuse(
                    part,
                    Java.of(Primitive.BOOLEAN, "!$L", holder.agrees()),
                    CodeBlock.of("$S", "." + span.name() + " has elements whose givens differ"));
        }
        for (int index = 0; index < taken.size(); index++) {
            Java passed = values.of(span.givens().get(index)).asNumber();
            VariableMessage.Given given = unit.protocol()
                    .get(span.content().variable().orElseThrow())
                    .givens()
                    .get(index);
            String start = "." + span.name() + " has ";
            refuse(
                    part,
                    Java.joined(
                            Primitive.BOOLEAN,
                            Java.of(Primitive.LONG, "$L", taken.get(index)),
                            Operator.UNEQUAL,
                            passed),
                    given.isOrder()
                            ? CodeBlock.of(
                                    "$S",
                                    start + "another " + given.field().name() + " than "
                                            + span.givens().get(index) + " gives")
                            : CodeBlock.of(
                                    "$S + $L$W+ $S + $L",
                                    start + "the " + given.field().name() + " ",
                                    taken.get(index),
                                    ", but " + span.givens().get(index) + " is ",
                                    passed.tight()));
        }
    }

    private void checkHasLast(Holder holder, Part.Span span) {
        span.extent()
                .until()
                .filter(until -> !span.extent().isBounded())
                .ifPresent(until -> refuse(
                        holder.getter().part(),
                        Java.of(Primitive.BOOLEAN, "$L.isEmpty()", holder.value()),
                        CodeBlock.of(
                                "$S", "." + span.name() + " is empty, but needs a last element for which " + until)));
    }

    /** With no terminator, a view reads a list's padding as further elements, so it must at least be such. */
    private void checkZeros(Holder holder, Part.Span span) {
        Extent extent = span.extent();
        if (!span.list() || !extent.padded() || extent.terminator().isPresent()) {
            return;
        }
        int part = holder.getter().part();
        Java zeros = values.sizeOf(part).minus(Java.of(holder.sizeType(), "$L", holder.size()));
        OptionalInt each = span.content().elementSize();
        Optional<CodeBlock> misread = extent.count().isPresent()
                ? Optional.of(CodeBlock.of("$L > 0", zeros.code()))
                : each.isPresent()
                        ? Optional.of(CodeBlock.of("$L % $L != 0", zeros.tight(), each.getAsInt()))
                                .filter(test -> each.getAsInt() > 1)
                        : holder.nested()
                                .map(nested -> CodeBlock.of(
                                        "!$L($L)",
                                        readsZeros(holder, nested),
                                        zeros.cast(Primitive.INT).code()));
        misread.ifPresent(test -> refuse(
                part,
                Java.opaque(
                        Primitive.BOOLEAN,
                        extent.until()
                                .map(until -> CodeBlock.of("$L && !$L", test, holder.ended()))
                                .orElse(test)),
                CodeBlock.of(
                        "$S + $L + $S",
                        "." + span.name() + " needs ",
                        zeros.tight(),
                        " bytes of padding, which would not read as its elements")));
    }

    private String readsZeros(Holder holder, Handover nested) {
        CodeBlock givens = Givens.after(Contents.givensOf(holder));
        return unit.scope()
                .define(
                        """
                        boolean $1L(int count) {
                            byte[] zeros = new byte[count];
                            try {
                                int at = 0;
                                while (at < count) {
                                    at += $2L;
                                }
                                return true;
                            } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
                                return false;
                            }
                        }""",
                        unit.scope()
                                .name(
                                        "readsZerosAs"
                                                + Variables.capitalized(
                                                        holder.getter().name()),
                                        holder.getter().name()),
                        nested.ask(
                                "byteSize",
                                nested.ask("checkAll", nested.viewOfArray("zeros", "at", "count", givens))));
    }

    /** Only where that part, if it is not -1, is written. */
    private void refuse(int part, Java wrong, CodeBlock why) {
        Optional<String> there = part < 0 ? Optional.empty() : values.there(part);
        body.guard(
                there.map(flag -> Java.joined(
                                Primitive.BOOLEAN, Java.of(Primitive.BOOLEAN, "$L", flag), Operator.AND, wrong))
                        .orElse(wrong)
                        .code(),
                Calls.statement("return $L", why));
    }
}

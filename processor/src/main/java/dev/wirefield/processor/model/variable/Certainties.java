package dev.wirefield.processor.model.variable;

import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.Range;
import java.math.BigInteger;
import java.util.stream.Stream;

/** Which equations a builder need not read back, since their field can state whatever it is given. */
public record Certainties(VariableMessage message, Sizes sizes) {
    public boolean holds(Equation equation) {
        return !equation.padded()
                && equation.solutions()
                        .anyMatch(solution -> solution.always()
                                && isWrittenOnce(solution.target())
                                && canState(solution, rangeOf(equation)));
    }

    /** The unsigned fields of 64 bits that it may fill in with a negative number, which would read back as it is. */
    public Stream<Operand> mayWrapAround(Equation equation) {
        BigInteger least = rangeOf(equation).min();
        return equation.solutions()
                .filter(solution -> solution.always() && solution.target().isUnsignedLong())
                .filter(solution -> solution.step().constant().orElse(-1) < 0
                        || (!equation.padded()
                                && sizes.of(solution.base()).max().compareTo(least) > 0))
                .map(Equation.Solution::target)
                .distinct();
    }

    private boolean isWrittenOnce(Operand target) {
        return target.source() == Operand.Source.BLOCK
                && message.parts().get(target.part()) instanceof Part.Block block
                && block.presence().isEmpty()
                && block.fields().stream().noneMatch(Field::alias)
                && message.equations().stream().noneMatch(Equation::isChoice)
                && message.equations().stream()
                                .flatMap(Equation::solutions)
                                .filter(solution -> solution.target().equals(target))
                                .count()
                        == 1
                && message.parts().stream()
                        .filter(Part.Span.class::isInstance)
                        .flatMap(part -> ((Part.Span) part).givens().stream())
                        .flatMap(Expression::operands)
                        .noneMatch(target::equals);
    }

    private static boolean canState(Equation.Solution solution, Range size) {
        return solution.step().is(1)
                && solution.base().constant().stream()
                        .mapToObj(BigInteger::valueOf)
                        .anyMatch(base -> solution.target()
                                .rawRange()
                                .contains(new Range(
                                        size.min().subtract(base), size.max().subtract(base))));
    }

    private Range rangeOf(Equation equation) {
        if (equation.subject() != Equation.Subject.MESSAGE) {
            return Bounds.SIZE;
        }
        BigInteger blocks = sizes.before(new Point(message.parts().size(), 0)).min();
        // A builder leaves no slack.
        boolean constant = message.parts().stream()
                .allMatch(part -> part.constantSize().isPresent() || part instanceof Part.Slack);
        return new Range(blocks, constant ? blocks : Bounds.SIZE.max());
    }
}

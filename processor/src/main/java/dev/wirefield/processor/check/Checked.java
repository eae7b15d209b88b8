package dev.wirefield.processor.check;

import dev.wirefield.processor.problem.Problem;
import java.util.List;
import java.util.Optional;

/** The outcome of a check: a value unless one of the problems is an error. */
public record Checked<T>(Optional<T> value, List<Problem> problems) {
    public Optional<Problem> firstError() {
        return problems.stream().filter(problem -> problem.tag().isError()).findFirst();
    }
}

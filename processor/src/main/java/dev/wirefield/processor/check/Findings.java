package dev.wirefield.processor.check;

import dev.wirefield.processor.problem.Problem;
import dev.wirefield.processor.problem.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Gathers problems, so that one mistake does not hide the next. */
final class Findings {
    private final List<Problem> problems = new ArrayList<>();

    void add(Problem problem) {
        problems.add(problem);
    }

    /** Runs a check that may be rejected. */
    <T> Optional<T> attempt(Supplier<T> check) {
        try {
            return Optional.of(check.get());
        } catch (Rejection rejection) {
            problems.add(rejection.problem());
            return Optional.empty();
        }
    }

    boolean hasErrors() {
        return problems.stream().anyMatch(problem -> problem.tag().isError());
    }

    <T> Checked<T> conclude(Optional<T> value) {
        return new Checked<>(hasErrors() ? Optional.empty() : value, List.copyOf(problems));
    }
}

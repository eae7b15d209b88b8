package dev.wirefield.processor.read;

import dev.wirefield.processor.model.declared.Site;
import dev.wirefield.processor.problem.Problem;
import dev.wirefield.processor.problem.ProcessingProblems;

/** A type or constant is missing, which another processor may yet generate. */
public final class Unresolved extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    Unresolved(Site site, String what) {
        super(what, null, false, false);
        this.problem = ProcessingProblems.unresolved(site, what);
    }

    /** What to report if it never appears. */
    public Problem problem() {
        return problem;
    }
}

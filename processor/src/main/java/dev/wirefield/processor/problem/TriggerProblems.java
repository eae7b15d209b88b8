package dev.wirefield.processor.problem;

import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.model.declared.Site;

/** Mistakes in a {@code @RoundTripTests}. */
public final class TriggerProblems {
    private TriggerProblems() {}

    public static Problem asksForNothing(Site site) {
        return new Problem(
                Tag.TESTS,
                site,
                site + " names no layout. List some, as in @RoundTripTests(Bth.class), or give packages = \"...\".");
    }

    public static Problem emptyPackage(Site site, String name) {
        return new Problem(
                Tag.TESTS,
                site,
                site + " found no @Message interface in the package " + Phrases.quote(name)
                        + ". Check its spelling and the class path; subpackages must be listed themselves.");
    }

    public static Problem notALayout(Site site, String name) {
        return new Problem(
                Tag.TESTS, site, site + " lists " + name + ", which has no @Message. List the layout's interface.");
    }

    public static Problem invisible(Site site, TypeRef layout) {
        return new Problem(
                Tag.TESTS,
                site,
                site + " covers " + layout.qualifiedName() + ", which tests in this package cannot see. "
                        + (layout.isPublic() ? "Put" : "Make it public, or put") + " a trigger in its own package.");
    }

    public static Problem invalid(Site site, TypeRef layout, Problem cause) {
        return new Problem(
                Tag.TESTS,
                site,
                site + " covers " + layout.qualifiedName() + ", which has a mistake of its own, "
                        + cause.tag().label() + " at " + cause.site() + ". Mend that first.");
    }

    public static Problem junitIsMissing(Site site) {
        return new Problem(
                Tag.TESTS,
                site,
                site + " generates JUnit 5 tests, but org.junit.jupiter.api is not on the class path. Put the trigger"
                        + " in the test sources, and add junit-jupiter to their dependencies.");
    }
}

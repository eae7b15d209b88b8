package dev.wirefield.processor.problem;

import dev.wirefield.processor.model.declared.Site;
import java.util.Collection;

/** One mistake: where it is, its numbers, and how to mend it. */
public record Problem(Tag tag, Site site, String explanation) {
    public String message() {
        return tag.label() + " " + explanation;
    }

    /** For a check that cannot go on past this problem. */
    public Rejection reject() {
        return new Rejection(this);
    }

    /** This problem of a class file, told on the source of a type that depends on it. */
    public Problem movedTo(Site dependent) {
        return new Problem(
                tag, dependent, "In " + site.type() + ", which " + dependent + " depends on: " + explanation);
    }

    /** This problem of a parent's member, which only shows in those layouts. */
    public Problem inheritedBy(Collection<String> layouts) {
        return new Problem(tag, site, explanation + "\nFound as inherited by " + Phrases.list(layouts) + ".");
    }

    /** For a compiler that may not point at the one of {@code count} repeated annotations that is meant. */
    public Problem amongRepeated(int count) {
        return new Problem(
                tag,
                site,
                explanation + "\nSee @" + site.annotation() + " number " + (site.index() + 1) + " of " + count + ".");
    }
}

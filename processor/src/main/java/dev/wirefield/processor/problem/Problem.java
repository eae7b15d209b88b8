package dev.wirefield.processor.problem;

import dev.wirefield.processor.model.declared.Site;

/** One mistake: where it is, its numbers, and how to mend it. */
public record Problem(Tag tag, Site site, String explanation) {
    public String message() {
        return tag.label() + " " + explanation;
    }

    /** For a check that cannot go on past this problem. */
    public Rejection reject() {
        return new Rejection(this);
    }
}

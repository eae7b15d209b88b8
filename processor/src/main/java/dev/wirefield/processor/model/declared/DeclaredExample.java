package dev.wirefield.processor.model.declared;

import java.util.List;

/** The attributes of one {@code @Example}. */
public record DeclaredExample(Site site, List<String> hex, List<String> values) {}

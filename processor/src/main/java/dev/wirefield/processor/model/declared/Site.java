package dev.wirefield.processor.model.declared;

import java.util.Optional;

/**
 * A place in the user's source, by name, so that it stays good from one round of processing to the next. The parts
 * that do not apply are empty.
 *
 * @param type a canonical name
 * @param annotation the simple name of a Wirefield annotation
 * @param index which one, where that annotation is repeated
 */
public record Site(String type, Optional<Signature> method, String annotation, int index) {
    public static Site of(String type) {
        return new Site(type, Optional.empty(), "", 0);
    }

    public Site inMethod(Signature signature) {
        return new Site(type, Optional.of(signature), "", 0);
    }

    public Site at(String annotationName) {
        return at(annotationName, 0);
    }

    public Site at(String annotationName, int repetition) {
        return new Site(type, method, annotationName, repetition);
    }

    /** How a message names this place: {@code psn()}, {@code @Reserved} or {@code Bth}. */
    @Override
    public String toString() {
        if (method.isPresent()) {
            return method.get().toString();
        }
        return annotation.isEmpty() ? type.substring(type.lastIndexOf('.') + 1) : "@" + annotation;
    }
}

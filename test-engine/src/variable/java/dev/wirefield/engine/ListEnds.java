package dev.wirefield.engine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Runs before each test, so that a cursor that never ends fails it. Generated code would follow that one for ever. */
record ListEnds(Workshop workshop) {
    /** A list is cut inside so many of its first elements. */
    private static final int CUTS = 4;

    void run() {
        for (Getter getter : workshop.shape.isFamily() ? List.<Getter>of() : workshop.shape.names().getters) {
            if (getter.part().list) {
                workshop.corpus.small().stream()
                        .max(Comparator.comparingInt(sample -> Math.min(
                                CUTS, sample.found.itemsOf(getter.part()).size())))
                        .ifPresent(sample -> wholeAndCut(sample, getter));
            }
        }
    }

    private void wholeAndCut(Sample sample, Getter getter) {
        walk(sample, getter, "wrap", sample.bytes.length);
        IntStream.concat(
                        sample.found.itemsOf(getter.part()).stream().limit(CUTS).mapToInt(item -> item.from + 1),
                        IntStream.of(sample.bytes.length + 1))
                .forEach(length -> walk(sample, getter, "wrapTruncated", length));
    }

    private void walk(Sample sample, Getter getter, String entrance, int length) {
        Stage stage = workshop.stage(Arrays.copyOf(sample.bytes, length));
        Answer view = stage.open(entrance, sample.found);
        String method = getter.name() + "Cursor";
        if (view.thrown().isEmpty() && workshop.shape.generates(method, view.value())) {
            Answer ends = stage.trial
                    .ask(workshop.shape, sample.found.path, method, view.value())
                    .then(".next()", Calls.Bound.class, cursor -> endsWithin(cursor, length));
            ends.require(!ends.result().equals(false), "gives more elements than there are bytes");
        }
    }

    private static boolean endsWithin(Calls.Bound<?> cursor, int elements) {
        return IntStream.rangeClosed(0, elements)
                .anyMatch(step -> cursor.call("next").equals(false));
    }
}

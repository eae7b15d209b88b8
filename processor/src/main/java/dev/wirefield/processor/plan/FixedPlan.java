package dev.wirefield.processor.plan;

import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Order;
import dev.wirefield.processor.model.Run;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The accesses to a scalar whose bits always lie at the same places in their bytes. None leaves the message. */
public final class FixedPlan {
    /** Past this, narrow loads win: they take less of the JIT's budget for inlining. */
    private static final int MOST_FIELDS_FOR_WORDS = 16;

    private final Field field;
    private final boolean smallHeader;
    /** Where element 0's windows must end, so that the last element's end inside the message. */
    private final int limit;

    public FixedPlan(Field field, Layout layout) {
        this.smallHeader = layout.fields().size() <= MOST_FIELDS_FOR_WORDS
                && field.repeat().isEmpty();
        this.field = field;
        this.limit = layout.size() - (field.count() - 1) * (field.stride() / 8);
    }

    /** In a small header neighbours load the same word, and the JIT makes one load and one bounds check of them. */
    public List<Access> reads() {
        return plan(smallHeader ? this::alignedWord : this::covering);
    }

    /** The furthest comes first: if that store is in bounds they all are, so a failed write changes nothing. */
    public List<Access> writes() {
        return plan(this::withoutNeighbours).stream()
                .sorted(Comparator.comparingInt(access -> -access.window().end()))
                .toList();
    }

    private List<Access> plan(Function<Run, List<Window>> windowsOf) {
        Optional<Window> shared = sharedWindow();
        Map<Window, List<Slice>> slices = new LinkedHashMap<>();
        int below = field.width();
        for (Run run : field.runs()) {
            below -= run.length();
            int done = run.firstByte();
            for (Window window : shared.map(List::of).orElseGet(() -> windowsOf.apply(run))) {
                Run part = run.within(done, window.end());
                slices.computeIfAbsent(window, key -> new ArrayList<>())
                        .addAll(window.slicesOf(part, below + run.bitsBelow(part)));
                done = window.end();
            }
        }
        return slices.entrySet().stream()
                .map(entry -> new Access(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** One window for all the pieces of a split field, where they lie close together. */
    private Optional<Window> sharedWindow() {
        List<Run> runs = field.runs();
        Order order = runs.get(0).order();
        if (runs.size() == 1 || runs.stream().anyMatch(run -> run.order() != order)) {
            return Optional.empty();
        }
        return around(
                field.firstByte(), runs.stream().mapToInt(Run::endByte).max().orElseThrow(), order);
    }

    private List<Window> alignedWord(Run run) {
        Window word = new Window(run.firstByte() - run.firstByte() % Integer.BYTES, Integer.BYTES, run.order());
        return run.endByte() <= word.end() && word.end() <= limit ? List.of(word) : covering(run);
    }

    private List<Window> covering(Run run) {
        return around(run.firstByte(), run.endByte(), run.order())
                .map(List::of)
                .orElseGet(() -> exactly(run.firstByte(), run.endByte(), run.order()));
    }

    /**
     * Stores whole bytes without loading them, and updates a shared byte on its own. A wider load would have to wait
     * for the narrower store of the setter before it.
     */
    private List<Window> withoutNeighbours(Run run) {
        List<Window> windows = run.splitAtBytes().stream()
                .flatMap(part -> exactly(part.firstByte(), part.endByte(), run.order()).stream())
                .toList();
        return windows.size() <= 2 || run.start() % 8 + run.end() % 8 == 0 ? windows : covering(run);
    }

    /** The narrowest window over those bytes, aligned where it can be so that neighbours share the load. */
    private Optional<Window> around(int from, int to, Order order) {
        int size = Integer.highestOneBit(2 * (to - from) - 1);
        if (size > Long.BYTES || size > limit) {
            return Optional.empty();
        }
        int aligned = from - from % size;
        return Optional.of(new Window(Math.min(aligned + size >= to ? aligned : from, limit - size), size, order));
    }

    private static List<Window> exactly(int from, int to, Order order) {
        List<Window> windows = new ArrayList<>();
        for (int at = from; at < to; ) {
            int size = Math.min(Long.BYTES, Integer.highestOneBit(to - at));
            windows.add(new Window(at, size, order));
            at += size;
        }
        return windows;
    }
}

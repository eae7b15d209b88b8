package dev.wirefield.engine;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/** Uses a message as the generated classes of another would that hold it: at an offset, and as deep as is allowed. */
record HandoverCheck(Workshop workshop) {
    private static final int ADDRESS = 16;

    void run() {
        Set<String> seen = new HashSet<>();
        for (Sample sample : workshop.corpus.small()) {
            if (seen.addAll(sample.traits())) {
                int deepest = Decoder.DEEPEST - Nesting.depthOf(sample.found);
                if (!workshop.shape.isFixed) {
                    views(sample, deepest);
                    measures(sample, deepest);
                }
                sample.draft.ifPresent(draft -> builds(sample, draft, Decoder.DEEPEST - Nesting.depthOf(draft)));
            }
        }
    }

    private void views(Sample sample, int deepest) {
        for (int depth : List.of(deepest, deepest + 1, Decoder.DEEPEST)) {
            Found found = Decoder.read(workshop.shape, sample.bytes, sample.found.givens, Decoder.DEEPEST - depth);
            // A fixed member holds nothing that moves, so a view of one is at no depth.
            if (depth == deepest || !holdsFixedMember(sample.found)) {
                Stage stage = stage(sample.bytes);
                Answer view = stage.ask("$view", List.of(handover(stage, depth, found)));
                new Comparison(stage.trial, Comparison.UNCUT, -1).entered(workshop.shape, found, view, false);
                if (found.fault.isEmpty()) {
                    new Verdict(workshop, stage, found).checkAll(view.value());
                }
            }
        }
    }

    /** Unlike a stream, a room forgives the padding that it cuts off. */
    private void measures(Sample sample, int depth) {
        for (int length = sample.found.size(); length <= sample.bytes.length && !workshop.shape.needsRoom(); length++) {
            Stage stage = stage(Arrays.copyOf(sample.bytes, length));
            stage.ask("$measure", List.of(handover(stage, depth, sample.found))).is(length);
        }
    }

    private void builds(Sample sample, Draft draft, int deepest) {
        Trial trial = new Trial("a builder that is nested " + deepest + " deep", sample.bytes);
        Object builder = new Inputs(trial, Inputs.Style.VALUES).builder(draft);
        Object view = stage(sample.bytes).open("wrap", draft).value();
        ask(trial, "$keep", builder).isSame(builder);
        List<Object> copies = List.of(
                builder,
                ask(trial, "$keep", view).value(),
                ask(trial, "$copy", builder, new Handover(0, 0, deepest, draft)).value());
        // A given that was set, or copied, prevails over the one that is passed.
        Handover contrary = new Handover(0, 0, deepest, withGivensFlipped(draft, name -> 1));
        copies.forEach(copy -> writes(trial, sample, copy, contrary));
        writesBetweenAddresses(trial, sample, builder);
        if (draft.givens.length > 0) {
            Object unset = new Inputs(trial, Inputs.Style.VALUES).withoutGivens(draft);
            Draft passed = withGivensFlipped(draft, name -> Long.lowestOneBit(bitsFixedByParts(draft, name)));
            writes(trial, sample, unset, new Handover(0, 0, deepest, passed));
        }
        for (String method : List.of("$prepare", "$copy")) {
            ask(trial, method, builder, new Handover(0, 0, deepest + 1, draft))
                    .refuses(IllegalStateException.class, Decoder.DEEPEST);
        }
    }

    private void writes(Trial trial, Sample sample, Object builder, Handover handover) {
        ask(trial, "$prepare", builder, handover).is(sample.bytes.length);
        Stage stage = stage(Samples.bytes(sample.bytes.length, workshop.random));
        int end = stage.offset + sample.bytes.length;
        ask(trial, "$write", builder, stage.storage, stage.offset, new long[] {-1, -1})
                .is(end);
        // No addresses were given, so a checksum that needs them is left out.
        byte[] written = Arrays.copyOfRange((byte[]) stage.storage, stage.offset, end);
        trial.ask(() -> sample.found.shape.name + "Builder.$write", () -> new Audit(sample.found, written).sealed())
                .is(sample.bytes);
        stage.watch.expect(0, written);
        stage.verify("$write");
    }

    /** A holder passes each address of a pseudo-header as the sum of its 16-bit words. */
    private void writesBetweenAddresses(Trial trial, Sample sample, Object prepared) {
        byte[] source = Samples.bytes(ADDRESS, workshop.random);
        byte[] destination = Samples.bytes(ADDRESS, workshop.random);
        Stage stage = stage(Samples.bytes(sample.bytes.length, workshop.random));
        long[] sums = {sumOfWords(source), sumOfWords(destination)};
        ask(trial, "$write", prepared, stage.storage, stage.offset, sums).is(stage.offset + sample.bytes.length);
        stage.watch.expect(0, new Audit(sample.found, sample.bytes, source, destination).sealed());
        stage.verify("$write, with addresses");
    }

    private static long sumOfWords(byte[] address) {
        return ByteBuffer.wrap(address).asCharBuffer().chars().sum();
    }

    private static Draft withGivensFlipped(Draft draft, ToLongFunction<String> bits) {
        Draft flipped = draft;
        for (String name : draft.shape.names().givens) {
            flipped = flipped.flipped(name, bits.applyAsLong(name)).orElse(flipped);
        }
        return flipped;
    }

    /** Setting an optional part sets the bits that its condition tests. */
    private static long bitsFixedByParts(Draft draft, String given) {
        return draft.shape.names().getters.stream()
                .filter(getter -> getter.isOptional() && Inputs.isSettable(draft, getter))
                .map(Getter::part)
                .filter(part -> draft.has(part) && !part.otherwise)
                .mapToLong(part -> part.presence.orElseThrow().tags().getOrDefault(given, 0L))
                .reduce(0, (a, b) -> a | b);
    }

    private static boolean holdsFixedMember(Found found) {
        return found.shape.isFixed || found.children().anyMatch(HandoverCheck::holdsFixedMember);
    }

    private static Handover handover(Stage stage, int depth, Contents message) {
        return new Handover(stage.offset, stage.offset + stage.watch.size, depth, message);
    }

    private Stage stage(byte[] bytes) {
        return new Stage(workshop.shape, Medium.arrays().get(0), bytes, workshop.random);
    }

    private Answer ask(Trial trial, String method, Object self, Object... arguments) {
        return trial.ask(workshop.shape, workshop.shape.name, method, self, List.of(arguments));
    }
}

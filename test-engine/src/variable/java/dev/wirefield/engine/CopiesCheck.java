package dev.wirefield.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Checks builders that start from another implementation: each has its own copy of all of it. */
record CopiesCheck(Workshop workshop) {
    void run() {
        for (Sample sample : workshop.corpus.drafted()) {
            Draft draft = sample.draft.orElseThrow();
            fromView(sample, sample.bytes, sample.bytes, "toBuilder");
            if (sample.isLarge() && Nesting.depthOf(draft) < Decoder.DEEPEST) {
                continue;
            }
            fromView(sample, sample.bytes, sample.bytes, "copy");
            fromBuilder(sample, draft);
            if (Inputs.isExpressible(draft)) {
                fromPlain(sample, draft, "a copy of a plain implementation");
                withWrongTag(draft).ifPresent(wrong -> fromPlain(sample, wrong, "a copy of one with a wrong tag"));
            }
        }
        workshop.corpus.drafted().stream()
                .filter(sample -> !sample.isLarge())
                .limit(8)
                .forEach(this::fromAlteredView);
    }

    private void fromView(Sample sample, byte[] bytes, byte[] expected, String method) {
        Stage stage = workshop.stage(bytes);
        Object copy = ask(stage.trial, method, stage.open("wrap", sample.found).value())
                .value();
        stage.verify(method);
        stage.watch.put(0, Samples.bytes(bytes.length, workshop.random));
        ask(stage.trial, "toByteArray", copy).is(expected);
    }

    private void fromPlain(Sample sample, Draft draft, String setting) {
        Trial trial = new Trial(setting, sample.bytes);
        Inputs inputs = new Inputs(trial, Inputs.Style.SPARSE);
        Object copy = ask(trial, "copy", inputs.plain(draft)).value();
        inputs.scribble();
        ask(trial, "toByteArray", copy).is(sample.bytes);
    }

    /** A member's builder sets the tag that makes it that member. */
    private static Optional<Draft> withWrongTag(Draft draft) {
        return draft.shape.names().named.stream()
                .filter(name -> draft.shape.fixes(name)
                        && draft.shape.names().own(name).filter(Getter::inBlock).isPresent())
                .findFirst()
                .flatMap(tag -> draft.flipped(tag, 1))
                .filter(Inputs::isExpressible);
    }

    private void fromBuilder(Sample sample, Draft draft) {
        for (Inputs.Style style : Inputs.Style.values()) {
            Trial trial = new Trial(
                    "a copy of a builder that was given " + style.name().toLowerCase(Locale.ROOT) + " input",
                    sample.bytes);
            Inputs inputs = new Inputs(trial, style);
            Object builder = inputs.builder(draft);
            Object copy = ask(trial, "copy", builder).value();
            inputs.scribble();
            draft.shape.names().getters.stream()
                    .map(getter -> getter.method("clear"))
                    .filter(draft.shape.methods::builderHas)
                    .forEach(clear -> ask(trial, clear, builder).value());
            ask(trial, "toByteArray", copy).is(sample.bytes);
        }
    }

    /** Reserved bits are kept; constants, padding and checksums are written anew. */
    private void fromAlteredView(Sample sample) {
        Found found = sample.found;
        byte[] kept = sample.bytes.clone();
        List<Integer> rewritten = new ArrayList<>();
        for (Part part : found.shape.parts) {
            int origin = 8 * found.at(part);
            for (int bit = 0; bit < 8 * found.sizeOf(part) && !part.isSpan(); bit++) {
                if (part.kind == Part.Kind.PADDING || (part.kind == Part.Kind.BLOCK && isOwnConstant(part, bit))) {
                    rewritten.add(origin + bit);
                } else if (part.kind == Part.Kind.BLOCK && isReserved(part, bit) && !Bits.isSet(kept, origin + bit)) {
                    Bits.flip(kept, origin + bit);
                }
            }
        }
        IntStream.range(8 * found.size(), 8 * found.end()).forEach(rewritten::add);
        Audit audit = new Audit(found, kept);
        audit.seals.forEach(seal -> seal.bits().addresses().forEach(bit -> rewritten.add(8 * seal.origin() + bit)));
        byte[] altered = kept.clone();
        rewritten.forEach(address -> Bits.flip(altered, address));
        Found again = Decoder.read(found.shape, altered, found.givens);
        // An expression may name a constant, or an alias over reserved bits.
        if (again.faults().isEmpty()
                && Arrays.deepEquals(sizes(found), sizes(again))
                && found.shape.names().named.stream().allMatch(name -> found.valueOf(name) == again.valueOf(name))) {
            fromView(sample, altered, audit.sealed(), "toBuilder");
        }
    }

    private static Object[] sizes(Found found) {
        return found.shape.parts.stream().map(found::sizeOf).toArray();
    }

    private static boolean isOwnConstant(Part part, int bit) {
        return Bits.isSet(part.layout.anatomy().fixed, bit)
                && part.layout.owners().stream()
                        .anyMatch(field -> field instanceof ScalarField scalar
                                && scalar.constant.isPresent()
                                && scalar.bits(0).addresses().anyMatch(address -> address == bit));
    }

    private static boolean isReserved(Part part, int bit) {
        return !Bits.isSet(part.layout.anatomy().variable, bit)
                && !Bits.isSet(part.layout.anatomy().fixed, bit)
                && part.layout.owners().stream()
                        .noneMatch(field -> field instanceof NestedField nested
                                && bit / 8 >= nested.offset(0)
                                && bit / 8 < nested.offset(nested.count - 1) + nested.length);
    }

    private Answer ask(Trial trial, String method, Object self) {
        return trial.ask(workshop.shape, workshop.shape.name, method, self);
    }
}

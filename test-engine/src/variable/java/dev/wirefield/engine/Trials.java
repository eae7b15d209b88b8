package dev.wirefield.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Where every test of a variable message starts. It also takes on nested messages that have no test of their own. */
final class Trials {
    private final List<Shape> shapes;
    private final List<Corpus> corpora = new ArrayList<>();

    Trials(Shape... shapes) {
        this.shapes = List.of(shapes);
    }

    /** What no sample reaches. */
    List<String> unreached() {
        return corpora().stream().flatMap(corpus -> corpus.unreached.stream()).toList();
    }

    void getters() {
        onViews("getters", workshop -> {
            new ReadCheck(workshop).getters();
            new ReadCheck(workshop).liveViews();
        });
    }

    void wraps() {
        onViews("wrap", workshop -> new ReadCheck(workshop).wraps());
    }

    void equality() {
        onViews("equals", workshop -> new ReadCheck(workshop).identity());
    }

    void setters() {
        onViews("setters", workshop -> new InPlaceCheck(workshop).setters());
    }

    void checksums() {
        onViews("checksums", workshop -> new InPlaceCheck(workshop).checksums());
    }

    void prefixes() {
        onViews("prefixes", workshop -> new PrefixCheck(workshop).run());
    }

    void alterations() {
        onViews("alterations", workshop -> new AlterationCheck(workshop).run());
    }

    void builders() {
        each("builders", workshop -> new BuilderCheck(workshop).writes());
    }

    void writeTo() {
        onBuilders("writeTo", workshop -> {
            new BuilderCheck(workshop).writesTo();
            new BuilderCheck(workshop).reuses();
        });
    }

    void builderSetters() {
        onBuilders("builderSetters", workshop -> {
            new SetterCheck(workshop).run();
            new BuilderCheck(workshop).clears();
        });
    }

    void copies() {
        onBuilders("copies", workshop -> new CopiesCheck(workshop).run());
    }

    void refusals() {
        onBuilders("refusals", workshop -> new RefusalCheck(workshop).run());
    }

    void nesting() {
        each("nesting", workshop -> new HandoverCheck(workshop).run());
    }

    void printing() {
        each("printing", workshop -> new TreeCheck(workshop).run());
    }

    /** The examples are the first samples, counted from 1. */
    void example(int number, BiConsumer<Object, Claims> claims) {
        Workshop workshop = new Workshop(corpora().get(0), "example");
        new ListEnds(workshop).run();
        Sample sample = workshop.corpus.samples.get(number - 1);
        for (Stage stage : workshop.everyStage(sample.bytes)) {
            Object view = stage.open("wrap", sample.found).value();
            workshop.ask(stage.trial, sample.found, "checkAll", view).isSame(view);
            claims.accept(view, new Claims(stage.trial));
        }
    }

    /** A fixed member's views have the tests of a fixed layout. */
    private void onViews(String purpose, Consumer<Workshop> check) {
        each(purpose, workshop -> {
            if (!workshop.shape.isFixed) {
                check.accept(workshop);
            }
        });
    }

    private void onBuilders(String purpose, Consumer<Workshop> check) {
        each(purpose, workshop -> {
            if (!workshop.shape.isFamily()) {
                check.accept(workshop);
            }
        });
    }

    private void each(String purpose, Consumer<Workshop> check) {
        for (Corpus corpus : corpora()) {
            new ListEnds(new Workshop(corpus, "lists")).run();
            check.accept(new Workshop(corpus, purpose));
        }
    }

    private synchronized List<Corpus> corpora() {
        if (corpora.isEmpty()) {
            corpora.addAll(shapes.stream().map(Corpus::new).toList());
        }
        return corpora;
    }
}

package dev.wirefield.processor.check.order;

import dev.wirefield.processor.check.fixed.BlockCheck;
import dev.wirefield.processor.check.fixed.HeadingCheck;
import dev.wirefield.processor.check.fixed.KindCheck;
import dev.wirefield.processor.check.fixed.Members;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Limits;
import dev.wirefield.processor.model.Order;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.model.declared.DeclaredLayout;
import dev.wirefield.processor.model.declared.DeclaredMethod;
import dev.wirefield.processor.model.declared.PartMarks;
import dev.wirefield.processor.model.variable.Expression;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.problem.Checked;
import dev.wirefield.processor.problem.Findings;
import dev.wirefield.processor.problem.GivenProblems;
import dev.wirefield.processor.problem.LayoutProblems;
import dev.wirefield.processor.problem.OrderProblems;
import dev.wirefield.processor.problem.PartProblems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Lays a message's getters one after another, and cuts them into blocks where a part moves. */
public final class Sequence {
    private final DeclaredLayout declared;
    private final Nesting nesting;
    private final Findings findings;
    private final BlockCheck blocks;
    private final ContentCheck contents;
    private final boolean variable;
    private final Order usualOrder;

    private final List<Piece> pieces = new ArrayList<>();
    private final List<DeclaredMethod> givens = new ArrayList<>();
    private final Map<String, Point> ends = new HashMap<>();
    private final Stretch head;
    private Stretch open;
    private int padding;

    /** A part, or a block whose fields are yet to be checked. */
    record Piece(Optional<Stretch> stretch, Optional<Shape> getter, Optional<Part> part) {}

    /** What a sequence must know of the messages that it nests. */
    public interface Nesting extends KindCheck.NestedLayouts {
        boolean isVariable(TypeRef type);
    }

    private Sequence(DeclaredLayout declared, Nesting nesting, Findings findings) {
        this.declared = declared;
        this.nesting = nesting;
        this.findings = findings;
        this.blocks = new BlockCheck(declared, nesting, findings);
        this.contents = new ContentCheck(declared, blocks, nesting);
        this.variable = nesting.isVariable(declared.type());
        this.usualOrder = declared.message().notation().order();
        this.head = new Stretch(usualOrder);
        this.open = head;
    }

    public static Checked<Draft> of(DeclaredLayout declared, Nesting nesting) {
        Findings findings = new Findings();
        if (!HeadingCheck.run(declared, findings)) {
            return findings.conclude(Optional.empty());
        }
        Members members = Members.of(declared, findings);
        long count = members.declarationCount();
        if (count > Limits.DECLARATIONS) {
            findings.add(LayoutProblems.tooManyDeclarations(declared.site(), count));
            return findings.conclude(Optional.empty());
        }
        return findings.conclude(new Sequence(declared, nesting, findings).run(members));
    }

    private Optional<Draft> run(Members members) {
        int before = findings.count();
        if (variable
                && declared.message().size().isPresent()
                && !declared.self().framing().isFamily()) {
            findings.add(OrderProblems.sizeOfVariable(declared.site()));
        }
        List<Chain.Link> links = Chain.of(declared, members, findings);
        if (findings.count() > before) {
            return Optional.empty();
        }
        Members placed = new Members(
                members.getters().stream()
                        .filter(getter -> getter.marks().part().isEmpty())
                        .toList(),
                List.of(),
                members.reserved());
        head.addAll(placed);
        lay(links, placed);
        if (findings.count() > before || (!links.isEmpty() && findings.hasErrors())) {
            return Optional.empty();
        }
        return new Assembly(declared, blocks, contents, findings)
                .draft(pieces, givens, ends, members, variable, padding);
    }

    private void lay(List<Chain.Link> links, Members placed) {
        List<DeclaredMethod> trailers = new ArrayList<>();
        for (Chain.Link link : links) {
            if (pieces.isEmpty()
                    && link.getters().stream()
                            .anyMatch(getter -> !getter.part().has("Given")
                                    && !getter.part().has("Trailer"))) {
                head.advanceTo(Math.max(blocks.endOf(link.above()), 8 * link.statedSize()));
            }
            int firstTrailer = 0;
            for (DeclaredMethod getter : link.getters()) {
                if (getter.part().has("Given")) {
                    givens.add(getter);
                } else if (!getter.part().has("Trailer")) {
                    findings.check(() -> place(Shape.of(getter)));
                } else if (link.owner().framing().isFamily()) {
                    trailers.add(firstTrailer++, getter);
                } else {
                    findings.add(PartProblems.trailerOutsideFamily(getter.site()));
                }
            }
        }
        boolean inOrder = !ends.isEmpty();
        if (pieces.isEmpty()
                && !inOrder
                && (variable || !trailers.isEmpty() || Chain.alignerOf(declared).isPresent())) {
            int end = blocks.endOf(placed);
            head.advanceTo(end + Math.floorMod(-end, 8));
        }
        if (!links.isEmpty() && findings.hasErrors()) {
            return; // The widths so far may be wrong.
        }
        finish(trailers);
    }

    private void finish(List<DeclaredMethod> trailers) {
        if (declared.self().framing().isFamily()) {
            open.advanceTo(open.bits() + Math.floorMod(-open.bits(), 8));
        }
        findings.check(() ->
                open.requireWholeBytes(declared.site(), trailers.isEmpty() ? "must end" : "must reach its trailers"));
        if (variable) {
            closeBlock();
            if (needsSlack()) {
                pieces.add(new Piece(
                        Optional.empty(), Optional.empty(), Optional.of(new Part.Slack(Expression.Literal.ZERO))));
            }
        }
        trailers.forEach(trailer -> findings.check(() -> place(Shape.of(trailer))));
        findings.check(() -> open.requireWholeBytes(declared.site(), "must end"));
        Chain.alignerOf(declared)
                .ifPresent(aligner -> findings.check(() -> {
                    int multiple = Shape.checkAlign(
                                    aligner.site(), aligner.framing().align().orElseThrow(), false)
                            .multiple();
                    if (!variable) {
                        padding = Math.floorMod(-open.bits() / 8, multiple);
                        open.skip(aligner.site().at("Align"), 8 * padding, false);
                    }
                }));
        closeBlock();
    }

    /** A part that always takes the rest leaves nothing over, unless a builder must pad after it. */
    private boolean needsSlack() {
        List<PartMarks.Length> lengths = declared.parentsFirst().stream()
                .flatMap(each -> each.framing().length().stream())
                .toList();
        return !lengths.isEmpty()
                && (lengths.get(0).padded()
                        || pieces.stream()
                                .flatMap(piece -> piece.getter().stream())
                                .noneMatch(shape -> shape.marks().has("Rest")
                                        && shape.presence().isEmpty()));
    }

    private void place(Shape shape) {
        PartMarks.Skip skip = shape.marks().skip().orElse(new PartMarks.Skip(0, 0, 0));
        boolean moves = contents.moves(shape);
        boolean optional = shape.presence().isPresent();
        if (optional && moves && shape.marks().has("Skip")) {
            throw PartProblems.notFor(
                            shape.site(),
                            "Skip",
                            "optional and of varying size",
                            "Put both in a @Message, and make that optional.")
                    .reject();
        }
        if (optional) {
            open.requireWholeBytes(shape.site(), "may be absent, so it must start");
            closeBlock();
        }
        open.turnTo(
                shape.marks().order().orElse(shape.isScalar() || open.bits() % 8 == 0 ? usualOrder : open.order()),
                shape.site());
        open.skip(shape.site().at("Skip"), skip.before(), skip.fill() == 1);
        if (moves || !shape.isScalar()) {
            open.requireWholeBytes(shape.site(), "must start");
        }
        if (moves) {
            closeBlock();
            contents.span(shape)
                    .ifPresent(span -> pieces.add(new Piece(Optional.empty(), Optional.of(shape), Optional.of(span))));
        } else {
            addToBlock(shape);
        }
        open.skip(shape.site().at("Skip"), skip.after(), skip.fill() == 1);
        if (optional && !moves) {
            open.requireWholeBytes(shape.site(), "may be absent, so it must end");
            pieces.add(new Piece(Optional.of(open), Optional.of(shape), Optional.empty()));
            open = new Stretch(usualOrder);
        }
        shape.marks().align().ifPresent(align -> pad(shape, align.multiple()));
        ends.put(shape.value().name(), new Point(pieces.size(), open.bits() / 8));
    }

    private void addToBlock(Shape shape) {
        if (shape.isScalar()) {
            open.addScalar(shape.value(), shape.width());
            return;
        }
        OptionalInt length = Variability.constantLength(shape.marks());
        if (shape.nested().isEmpty()) {
            open.addBytes(shape.value(), length.orElseThrow(), true);
            return;
        }
        Layout nested = nesting.get(shape.site(), shape.nested().get());
        if (shape.marks().has("With")) {
            throw GivenProblems.unknown(
                            shape.site(), String.join(", ", shape.marks().with()), nested.name(), List.of())
                    .reject();
        }
        int spare = length.orElse(nested.size()) - nested.size();
        if (spare < 0 || (spare > 0 && !shape.marks().length().orElseThrow().padded())) {
            throw PartProblems.lengthMisfits(shape.site(), length.orElseThrow(), nested.name(), nested.size())
                    .reject();
        }
        open.addBytes(shape.value(), nested.size(), false);
        open.skip(shape.site().at("Length"), 8 * spare, false);
    }

    private void pad(Shape shape, int multiple) {
        if (!variable) {
            open.skip(shape.site().at("Align"), Math.floorMod(-open.bits(), 8 * multiple), false);
            return;
        }
        open.skip(shape.site().at("Align"), Math.floorMod(-open.bits(), 8), false);
        if (shape.marks().has("Rest") && open.bits() > 0) {
            throw PartProblems.notFor(shape.site(), "Skip", "padded by a count", "Remove after.")
                    .reject();
        }
        closeBlock();
        pieces.add(new Piece(
                Optional.empty(), Optional.of(shape), Optional.of(new Part.Padding(multiple, Optional.empty()))));
    }

    private void closeBlock() {
        if (open.bits() > 0 || !variable || !open.members(List.of()).getters().isEmpty()) {
            pieces.add(new Piece(Optional.of(open), Optional.empty(), Optional.empty()));
        }
        open = new Stretch(usualOrder);
    }
}

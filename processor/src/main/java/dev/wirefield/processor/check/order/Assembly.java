package dev.wirefield.processor.check.order;

import dev.wirefield.processor.check.fixed.BlockCheck;
import dev.wirefield.processor.check.fixed.Members;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Limits;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.Run;
import dev.wirefield.processor.model.declared.DeclaredLayout;
import dev.wirefield.processor.model.declared.DeclaredMethod;
import dev.wirefield.processor.model.declared.Marks;
import dev.wirefield.processor.model.declared.PartMarks;
import dev.wirefield.processor.model.declared.Site;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.VariableMessage;
import dev.wirefield.processor.problem.Findings;
import dev.wirefield.processor.problem.GivenProblems;
import dev.wirefield.processor.problem.OrderProblems;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks the blocks that a {@link Sequence} has laid, and puts the draft together. */
final class Assembly {
    private final DeclaredLayout declared;
    private final BlockCheck blocks;
    private final ContentCheck contents;
    private final Findings findings;

    private final List<Part> parts = new ArrayList<>();
    private final List<VariableMessage.Given> givens = new ArrayList<>();
    private final List<Draft.Entry> entries = new ArrayList<>();

    Assembly(DeclaredLayout declared, BlockCheck blocks, ContentCheck contents, Findings findings) {
        this.declared = declared;
        this.blocks = blocks;
        this.contents = contents;
        this.findings = findings;
    }

    Optional<Draft> draft(
            List<Sequence.Piece> pieces,
            List<DeclaredMethod> givenGetters,
            Map<String, Point> ends,
            Members members,
            boolean variable,
            int padding) {
        givenGetters.forEach(getter -> findings.check(() -> addGiven(getter)));
        Optional<BlockCheck.Placed> whole = Optional.empty();
        for (Sequence.Piece piece : pieces) {
            if (piece.stretch().isEmpty()) {
                addMoving(piece.part().orElseThrow(), piece.getter(), ends);
                continue;
            }
            Stretch stretch = piece.stretch().get();
            Optional<BlockCheck.Placed> placed =
                    blocks.run(stretch.members(members.defaults()), !variable, stretch.bits() / 8);
            if (placed.isPresent()) {
                addBlock(stretch, placed.get(), piece.getter().flatMap(Shape::presence), ends);
                if (pieces.size() > 1 && ends.size() > 0 && placed.get().size() > stretch.bits() / 8) {
                    findings.add(OrderProblems.pastTheHead(furthest(placed.get())));
                }
            }
            whole = variable ? Optional.empty() : placed;
        }
        limit(givens.size(), "givens", Limits.GIVENS);
        limit(
                (int) parts.stream()
                        .filter(part -> part.constantSize().isEmpty())
                        .count(),
                "parts that move",
                Limits.MOVING_PARTS);
        limit(declared.self().framing().members().size(), "members", Limits.MEMBERS);
        return findings.hasErrors()
                ? Optional.empty()
                : Optional.of(new Draft(declared, parts, givens, entries, members.defaults(), whole, padding));
    }

    private Site furthest(BlockCheck.Placed placed) {
        return entries.stream()
                .filter(entry -> entry.method().marks().part().isEmpty()
                        && entry.field().orElseThrow().reach() == placed.size())
                .map(Draft.Entry::site)
                .findFirst()
                .orElse(declared.site().at("Reserved"));
    }

    private void limit(int count, String what, int most) {
        if (count > most) {
            findings.add(OrderProblems.tooMany(declared.site(), count, what, most));
        }
    }

    private void addGiven(DeclaredMethod getter) {
        contents.given(getter).ifPresent(given -> {
            if (given.isOrder() && orderIsGiven()) {
                throw GivenProblems.secondOrder(getter.site()).reject();
            }
            givens.add(given);
            entries.add(new Draft.Entry(getter, -1, Point.START, Optional.of(given.field())));
        });
    }

    private boolean orderIsGiven() {
        return givens.stream().anyMatch(VariableMessage.Given::isOrder);
    }

    private void addMoving(Part part, Optional<Shape> shape, Map<String, Point> ends) {
        if (!(part instanceof Part.Span span)) {
            parts.add(part);
            return;
        }
        DeclaredMethod getter = shape.orElseThrow().value();
        entries.add(
                new Draft.Entry(getter, parts.size(), Objects.requireNonNull(ends.get(span.name())), Optional.empty()));
        parts.add(
                span.content() instanceof Content.Scalar element && takesGivenOrder(getter, element.field())
                        ? new Part.Span(
                                span.name(),
                                new Content.Scalar(bigEndian(element.field()), true),
                                true,
                                span.extent(),
                                span.givens(),
                                span.presence())
                        : span);
    }

    private void addBlock(
            Stretch stretch, BlockCheck.Placed placed, Optional<Part.Presence> presence, Map<String, Point> ends) {
        Map<String, DeclaredMethod> getters = stretch.members(List.of()).getters().stream()
                .collect(Collectors.toMap(DeclaredMethod::name, getter -> getter, (first, second) -> first));
        List<Field> fields = new ArrayList<>();
        Set<String> swapped = new HashSet<>();
        Set<String> exact = new HashSet<>();
        for (Field field : placed.fields()) {
            DeclaredMethod getter = Objects.requireNonNull(getters.get(field.name()));
            if (field.alias() && orderIsGiven()) {
                findings.add(GivenProblems.aliasUnderOrder(getter.site()));
            }
            if (takesGivenOrder(getter, field)) {
                swapped.add(field.name());
            }
            if (getter.marks()
                    .part()
                    .flatMap(PartMarks::length)
                    .filter(length -> !length.padded())
                    .isPresent()) {
                exact.add(field.name());
            }
            Field kept = swapped.contains(field.name()) ? bigEndian(field) : field;
            fields.add(kept);
            entries.add(new Draft.Entry(
                    getter,
                    parts.size(),
                    ends.getOrDefault(field.name(), new Point(parts.size(), field.reach())),
                    Optional.of(kept)));
        }
        parts.add(new Part.Block(
                placed.size(),
                fields,
                Stream.concat(stretch.ones().stream(), placed.ones().stream()).toList(),
                swapped,
                exact,
                presence));
    }

    private boolean takesGivenOrder(DeclaredMethod getter, Field field) {
        Marks marks = getter.marks();
        boolean statesOrder = marks.part()
                .map(part -> part.order().isPresent())
                .orElseGet(() ->
                        marks.ranges().stream().anyMatch(range -> range.order().isPresent()));
        return orderIsGiven()
                && !statesOrder
                && field.scalar().isPresent()
                && field.width() > 8
                && field.runs().size() == 1
                && field.runs().get(0).isWholeBytes()
                && field.stride() % 8 == 0;
    }

    private static Field bigEndian(Field field) {
        return field.at(List.of(Run.ofBytes(field.firstByte(), field.byteCount())));
    }
}

package dev.wirefield.processor.check.variable;

import dev.wirefield.processor.check.expression.Vocabulary;
import dev.wirefield.processor.check.order.Draft;
import dev.wirefield.processor.model.Checksum;
import dev.wirefield.processor.model.Conversion;
import dev.wirefield.processor.model.Encoding;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.declared.DeclaredChecksum;
import dev.wirefield.processor.model.declared.Site;
import dev.wirefield.processor.model.variable.VariableMessage;
import dev.wirefield.processor.problem.ChecksumProblems;
import dev.wirefield.processor.problem.ExpressionProblems;
import dev.wirefield.processor.problem.Findings;
import dev.wirefield.processor.problem.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Checks the checksums of a fixed or variable message, and puts them in the order in which they can be computed. */
public record ChecksumCheck(Draft draft) {
    public List<Checksum> run(Findings findings) {
        List<Checksum> waiting = draft.entries().stream()
                .flatMap(entry ->
                        entry
                                .method()
                                .marks()
                                .checksum()
                                .flatMap(marks -> findings.attempt(() -> check(entry, marks)))
                                .stream())
                .collect(Collectors.toCollection(ArrayList::new));
        List<Checksum> ordered = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Optional<Checksum> innermost = waiting.stream()
                    .filter(each -> coveredBy(each, waiting).isEmpty())
                    .findFirst();
            if (innermost.isEmpty()) {
                Site site =
                        draft.entry(waiting.get(0).field().name()).orElseThrow().site();
                findings.add(ChecksumProblems.coverEachOther(
                        site,
                        coveredBy(waiting.get(0), waiting).orElseThrow().field().name()));
                break;
            }
            ordered.add(innermost.get());
            waiting.remove(innermost.get());
        }
        return ordered;
    }

    private static Optional<Checksum> coveredBy(Checksum outer, List<Checksum> all) {
        return all.stream()
                .filter(other -> !other.equals(outer) && outer.covers(other))
                .findFirst();
    }

    private Checksum check(Draft.Entry entry, DeclaredChecksum marks) {
        Site site = entry.site();
        Field field = entry.field()
                .filter(each -> each.repeat().isEmpty()
                        && !each.alias()
                        && each.constant().isEmpty())
                .filter(each -> each.scalar()
                        .filter(kind -> kind.conversion() instanceof Conversion.Integral
                                && kind.encoding() == Encoding.UNSIGNED)
                        .isPresent())
                .orElseThrow(() -> ChecksumProblems.notAnInteger(site).reject());
        Point from = marks.from().map(name -> startOf(named(site, name), site)).orElse(Point.START);
        Point to = marks.through()
                .map(name -> endOf(named(site, name), site))
                .orElseGet(() -> isLast(entry) ? new Point(entry.part(), field.firstByte()) : end());
        Checksum checksum = new Checksum(
                field,
                entry.part(),
                AlgorithmCheck.run(site, marks, field.width(), draft.type()),
                from,
                to,
                marks.protocol());
        if (!from.isBefore(to)) {
            throw ChecksumProblems.emptyRange(site).reject();
        }
        if ((checksum.covers(checksum) || checksum.ignoresOrder())
                && !(field.runs().size() == 1 && field.runs().get(0).isWholeBytes())) {
            throw ChecksumProblems.notWholeBytes(site).reject();
        }
        if (marks.protocol().stream()
                .anyMatch(number -> number < 1
                        || number > 0xFF
                        || !checksum.isInternet()
                        || draft.whole().isPresent())) {
            throw ChecksumProblems.badPseudoHeader(site).reject();
        }
        return checksum;
    }

    private boolean isLast(Draft.Entry entry) {
        return draft.entries().stream()
                .filter(each -> !each.method().marks().alias())
                .reduce((first, second) -> second)
                .equals(Optional.of(entry));
    }

    private Point end() {
        return draft.whole()
                .map(whole -> new Point(0, whole.size() - draft.padding()))
                .orElse(new Point(draft.parts().size(), 0));
    }

    private Draft.Entry named(Site site, String name) {
        return draft.entry(name.strip())
                .filter(entry -> entry.part() >= 0)
                .orElseThrow(() -> ChecksumProblems.noSuchGetter(site.at("Checksum"), name, draft.names())
                        .reject());
    }

    private Point startOf(Draft.Entry entry, Site site) {
        return betweenBytes(
                new Point(entry.part(), entry.field().map(Field::firstByte).orElse(0)), entry, true, site);
    }

    private Point endOf(Draft.Entry entry, Site site) {
        Point reach = new Point(entry.part(), entry.field().map(Field::reach).orElse(0));
        return betweenBytes(entry.end().isBefore(reach) ? reach : entry.end(), entry, false, site);
    }

    /** Refuses a boundary that would bring in part of another getter, which the user did not name. */
    private Point betweenBytes(Point point, Draft.Entry named, boolean starts, Site site) {
        int index = draft.entries().indexOf(named);
        boolean shared = (starts
                        ? draft.entries().subList(0, index)
                        : draft.entries().subList(index + 1, draft.entries().size()))
                .stream()
                        .filter(other -> other.part() == point.part())
                        .flatMap(other -> other.field().stream())
                        .anyMatch(other -> !other.alias()
                                && (starts ? other.reach() > point.offset() : other.firstByte() < point.offset()));
        if (shared) {
            throw ChecksumProblems.rangeInsideAByte(site).reject();
        }
        return point;
    }

    Optional<VariableMessage.Addresses> addresses(OwnGetters names) {
        return draft.declared().hierarchy().stream()
                .flatMap(each -> each.framing().pseudoHeader().stream()
                        .map(header -> new VariableMessage.Addresses(
                                header.source().map(name -> address(each.site(), name, names)),
                                header.destination().map(name -> address(each.site(), name, names)))))
                .findFirst();
    }

    private VariableMessage.Address address(Site message, String name, OwnGetters names) {
        Site site = message.at("PseudoHeader");
        Supplier<Rejection> misfit =
                () -> ChecksumProblems.notAnAddress(message, name).reject();
        if (draft.entry(name.split("\\.", -1)[0])
                .filter(entry -> entry.part() < 0
                        || (entry.field().isEmpty()
                                && (entry.has("Length") || entry.has("Rest") || !name.contains("."))))
                .isPresent()) {
            throw misfit.get();
        }
        OwnGetters.Located at = names.locate(name, new Vocabulary.Place(new ExpressionProblems(site, name), 0))
                .orElseThrow(() ->
                        ChecksumProblems.noSuchGetter(site, name, draft.names()).reject());
        Field field = at.found().field();
        if (field.runs().size() > 1
                || !field.runs().get(0).isWholeBytes()
                || field.repeat().isPresent()
                || field.byteCount() % 2 != 0) {
            throw misfit.get();
        }
        return new VariableMessage.Address(new Point(at.part(), field.firstByte()), field.byteCount());
    }
}

package dev.wirefield.processor.check.order;

import dev.wirefield.processor.check.fixed.BlockCheck;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Point;
import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.model.declared.DeclaredInterface;
import dev.wirefield.processor.model.declared.DeclaredLayout;
import dev.wirefield.processor.model.declared.DeclaredMethod;
import dev.wirefield.processor.model.declared.PartMarks;
import dev.wirefield.processor.model.declared.Site;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A message's parts in wire order, before any expression is bound. Conditions and extents in them are placeholders.
 *
 * @param entries its getters, givens first and then in wire order
 * @param whole present if it is fixed; it is then one block
 * @param padding the bytes at the end of that block that {@code @Align} on the interface adds
 */
public record Draft(
        DeclaredLayout declared,
        List<Part> parts,
        List<VariableMessage.Given> givens,
        List<Entry> entries,
        List<DeclaredMethod> defaults,
        Optional<BlockCheck.Placed> whole,
        int padding) {
    private static final Pattern REMAINING = Pattern.compile("\\bremaining\\W*\\(");

    /**
     * A getter.
     *
     * @param part -1 for a given
     * @param end where the next getter starts, after this one's skipped bits and padding
     * @param field empty for a span
     */
    public record Entry(DeclaredMethod method, int part, Point end, Optional<Field> field) {
        public String name() {
            return method.name();
        }

        public Site site() {
            return method.site();
        }

        public boolean has(String annotation) {
            return method.marks().part().filter(marks -> marks.has(annotation)).isPresent();
        }

        public boolean isOptional() {
            return has("When") || has("Otherwise");
        }

        public Stream<String> expressions() {
            return method.marks().part().stream().flatMap(PartMarks::expressions);
        }

        public boolean dependsOnRoom() {
            return has("Rest")
                    || expressions().anyMatch(text -> REMAINING.matcher(text).find());
        }
    }

    public TypeRef type() {
        return declared.type();
    }

    public Optional<Entry> entry(String name) {
        return entries.stream().filter(entry -> entry.name().equals(name)).findFirst();
    }

    /** The getter of a span or an optional block. */
    public Entry entryOf(int part) {
        return entries.stream()
                .filter(entry -> entry.part() == part)
                .findFirst()
                .orElseThrow();
    }

    public List<String> names() {
        return entries.stream().map(Entry::name).toList();
    }

    /** The interfaces that state a length, from the outermost. */
    public List<DeclaredInterface> framers() {
        return declared.parentsFirst().stream()
                .filter(each -> each.framing().length().isPresent())
                .toList();
    }

    /** The nearest interface that states an alignment. */
    public Optional<DeclaredInterface> aligner() {
        return Chain.alignerOf(declared);
    }

    /** The families that it belongs to, from the outermost. */
    public List<DeclaredInterface> families() {
        return declared.parentsFirst().stream()
                .filter(each -> each.framing().isFamily() && !each.type().equals(type()))
                .toList();
    }

    public List<TypeRef> members() {
        return declared.self().framing().members();
    }

    /** Whether any of its own expressions may name that getter. */
    public boolean mentions(String getter) {
        Pattern word = Pattern.compile("(?<![\\w.])" + Pattern.quote(getter) + "(?!\\w)");
        return Stream.of(
                        entries.stream().flatMap(Entry::expressions),
                        framers().stream()
                                .flatMap(each -> each.framing().length().orElseThrow().expressions().stream()),
                        declared.hierarchy().stream().flatMap(each -> each.framing().when().stream()))
                .flatMap(Function.identity())
                .anyMatch(text -> word.matcher(text).find());
    }
}

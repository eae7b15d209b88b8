package dev.wirefield.mutation;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.wirefield.mutation.Mutant.Group;
import dev.wirefield.mutation.Mutant.Kind;
import java.io.File;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Prints PIT's score by group of methods and the survivors by kind, and fails if the score is too low. */
public final class MutationScore {
    private MutationScore() {}

    public static void main(String[] args) throws Exception {
        Set<String> printing = printingMethods(new File(args[0], "linecoverage.xml"));
        Map<Group, List<Mutant>> groups = elements(parse(new File(args[0], "mutations.xml")), "mutation")
                .map(Mutant::of)
                .collect(groupingBy(mutant -> mutant.group(printing), TreeMap::new, toList()));
        List<Mutant> counted = groups.entrySet().stream()
                .filter(group -> group.getKey() != Group.PRINTING)
                .flatMap(group -> group.getValue().stream())
                .toList();

        System.out.printf(Locale.ROOT, "%n%-18s %8s %8s %8s%n", "methods", "mutants", "killed", "score");
        groups.forEach((group, members) -> printRow(nameOf(group), members));
        printRow("all but printing", counted);
        Map<Kind, List<Mutant>> kinds = counted.stream().collect(groupingBy(Mutant::kind, TreeMap::new, toList()));
        kinds.forEach((kind, members) -> printRow("  " + nameOf(kind), members));
        System.out.printf(Locale.ROOT, "%nsurvivors%n");
        groups.forEach(MutationScore::printSurvivors);

        if (counted.isEmpty()) {
            throw new IllegalStateException("No class was mutated");
        }
        requireScore(95, counted, "all messages");
        if (kinds.containsKey(Kind.FIXED)) {
            requireScore(98, kinds.get(Kind.FIXED), "fixed layouts");
        }
    }

    private static void requireScore(int percent, List<Mutant> mutants, String where) {
        if (percentKilled(mutants) < percent) {
            throw new IllegalStateException(
                    "The generated tests kill less than " + percent + "% of the mutants in " + where);
        }
    }

    /** The methods that no test but that of toString and toDump reaches, whatever the generator calls them. */
    private static Set<String> printingMethods(File coverage) throws Exception {
        Set<String> printing = new HashSet<>();
        Set<String> others = new HashSet<>();
        elements(parse(coverage), "block").forEach(block -> {
            String method = block.getAttribute("classname") + "."
                    + block.getAttribute("method").replaceAll("\\(.*", "");
            elements(block, "test")
                    .forEach(test ->
                            (test.getAttribute("name").contains("toStringAndToDump") ? printing : others).add(method));
        });
        printing.removeAll(others);
        return printing;
    }

    private static Element parse(File report) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report)
                .getDocumentElement();
    }

    private static Stream<Element> elements(Element parent, String tag) {
        NodeList nodes = parent.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i));
    }

    private static void printRow(String name, List<Mutant> mutants) {
        System.out.printf(
                Locale.ROOT, "%-18s %8d %8d %7.2f%%%n", name, mutants.size(), killed(mutants), percentKilled(mutants));
    }

    /** Getters and setters are counted together, since each has a name of its own. */
    private static void printSurvivors(Group group, List<Mutant> mutants) {
        boolean perField = group == Group.GETTERS || group == Group.SETTERS;
        mutants.stream()
                .filter(mutant -> !mutant.killed())
                .collect(groupingBy(
                        mutant -> (perField ? "" : mutant.method() + ", ") + mutant.mutator(),
                        TreeMap::new,
                        counting()))
                .forEach((kind, count) -> System.out.printf(Locale.ROOT, "%6d  %s: %s%n", count, nameOf(group), kind));
    }

    private static long killed(List<Mutant> mutants) {
        return mutants.stream().filter(Mutant::killed).count();
    }

    private static double percentKilled(List<Mutant> mutants) {
        return 100.0 * killed(mutants) / mutants.size();
    }

    private static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

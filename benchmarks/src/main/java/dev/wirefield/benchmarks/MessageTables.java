package dev.wirefield.benchmarks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables of {@link MessageBenchmark}. Rows share cells, and each cell is measured once a round. */
final class MessageTables {
    private static final List<String> DIRECT = List.of("direct");

    private final Map<List<Object>, Cell> cells = new HashMap<>();

    List<Table> tables() {
        List<String> all = Backing.names();
        Stream<Workload> reads = Stream.concat(
                Workload.all(List.of("read", "readTwo"), all, true),
                Workload.all(List.of("read"), List.of("array", "direct"), false));
        Stream<Workload> writes = Stream.concat(
                Workload.all(List.of("write"), all, true),
                Workload.all(List.of("write"), List.of("array", "direct"), false));
        return List.of(
                new Table(
                        "Reads: time over the faster of hand-written and Agrona",
                        List.of("hand, ns", "Agrona, ns", "view", "XFields", "bytes, view / XFields"),
                        reads.map(this::againstPeers).toList()),
                new Table(
                        "Writes: time over the faster of hand-written and Agrona, field by field",
                        List.of(
                                "hand, ns",
                                "Agrona, ns",
                                "view",
                                "XFields",
                                "setAll",
                                "bytes, view / XFields / setAll"),
                        writes.map(this::againstPeers).toList()),
                new Table(
                        "Other libraries: their time over the view's",
                        List.of("Netty", "Javolution", "Kaitai"),
                        Stream.concat(
                                        Workload.all(List.of("read"), List.of("array", "direct"), true),
                                        Workload.all(List.of("write"), DIRECT, true))
                                .map(this::otherLibraries)
                                .toList()),
                new Table(
                        "A whole CM REQ in one method: time over the same in three",
                        List.of("view", "bytes"),
                        Stream.of("read", "write")
                                .map(verb -> oneMethod(new Workload(verb, "CmReq", "direct", false)))
                                .toList()));
    }

    private Row againstPeers(Workload workload) {
        Cell hand = cell(workload, Contender.HAND);
        Cell agrona = cell(workload, Contender.AGRONA);
        List<Cell> ours = new ArrayList<>(List.of(cell(workload, Contender.VIEW), cell(workload, Contender.FIELDS)));
        if (workload.verb().equals("write")) {
            ours.add(cell(workload.bySetAll(), Contender.VIEW));
        }
        return new Row(
                workload.label(),
                Stream.concat(Stream.of(hand, agrona), ours.stream()).toList(),
                () -> {
                    List<String> columns = new ArrayList<>(
                            List.of(hand.time().brief(), agrona.time().brief()));
                    ours.forEach(cell -> columns.add(cell.time()
                            .over(hand.time().orFaster(agrona.time()))
                            .withSpread()));
                    columns.add(ours.stream().map(Cell::mostBytes).collect(Collectors.joining(" / ")));
                    return columns;
                });
    }

    private Row otherLibraries(Workload workload) {
        Cell view = cell(workload, Contender.VIEW);
        // This version of Kaitai cannot write.
        List<Cell> others = Stream.of(Contender.NETTY, Contender.JAVOLUTION, Contender.KAITAI)
                .filter(contender ->
                        contender != Contender.KAITAI || workload.verb().equals("read"))
                .map(contender -> cell(workload, contender))
                .toList();
        return new Row(
                workload.label(),
                Stream.concat(Stream.of(view), others.stream()).toList(),
                () -> others.stream()
                        .map(cell -> cell.time().over(view.time()).withSpread())
                        .toList());
    }

    private Row oneMethod(Workload workload) {
        Cell three = cell(workload, Contender.VIEW);
        Cell one = cell(workload, Contender.ONE_METHOD);
        return new Row(
                workload.label(),
                List.of(three, one),
                () -> List.of(one.time().over(three.time()).withSpread(), one.mostBytes()));
    }

    private Cell cell(Workload row, Contender contender) {
        Workload workload = row.asRunBy(contender);
        return cells.computeIfAbsent(
                List.of(workload, contender),
                key -> new Cell(
                        MessageBenchmark.class,
                        workload.verb() + workload.message(),
                        Map.of(
                                "contender",
                                contender.name(),
                                "storage",
                                workload.storage(),
                                "mixed",
                                Boolean.toString(workload.mixed()))));
    }
}

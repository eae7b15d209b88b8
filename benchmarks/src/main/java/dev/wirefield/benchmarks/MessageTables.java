package dev.wirefield.benchmarks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tables of {@link MessageBenchmark}. No peer has segments, so those rows use the peers' direct buffers. */
final class MessageTables {
    private static final List<Contender> FAST =
            List.of(Contender.HAND, Contender.AGRONA, Contender.VIEW, Contender.FIELDS);

    private final Map<String, Cell> cells = new HashMap<>();

    List<Table> tables() {
        return List.of(
                new Table(
                        "Reads: time over the faster of hand-written and Agrona",
                        List.of("hand ns", "Agrona ns", "view", "XFields", "bytes"),
                        Stream.concat(
                                        rows("read", "read all", this::againstPeers),
                                        rows("readTwo", "read two", this::againstPeers))
                                .toList()),
                new Table(
                        "Writes: time over the faster of hand-written and Agrona, field by field",
                        List.of("hand ns", "Agrona ns", "view", "XFields", "setAll", "bytes"),
                        rows("write", "write", this::againstPeers).toList()),
                new Table(
                        "Other libraries: their time over the view's",
                        List.of("Netty", "Javolution", "Kaitai"),
                        Stream.concat(rows("read", "read all", this::others), rows("write", "write", this::others))
                                .filter(row -> !row.label().endsWith("segment"))
                                .toList()));
    }

    private record Workload(String label, String verb, String message, String storage) {}

    private static Stream<Row> rows(String verb, String label, Function<Workload, Row> row) {
        return Stream.of("Bth", "CmReq")
                .flatMap(message -> Backing.names().stream()
                        .map(storage -> new Workload(label + ", " + message + ", " + storage, verb, message, storage)))
                .map(row);
    }

    private Row againstPeers(Workload workload) {
        List<Runnable> measurements = new ArrayList<>();
        List<Cell> all = new ArrayList<>();
        FAST.forEach(contender -> all.add(cell(workload, workload.verb(), contender, measurements)));
        if (workload.verb().equals("write")) {
            all.add(cell(workload, "setAll", Contender.VIEW, measurements));
        }
        List<Cell> ours = all.subList(2, all.size());
        return new Row(workload.label(), measurements, () -> {
            Series hand = all.get(0).time();
            Series agrona = all.get(1).time();
            List<String> columns = new ArrayList<>(List.of(hand.brief(), agrona.brief()));
            ours.forEach(
                    cell -> columns.add(cell.time().over(hand.orFaster(agrona)).withSpread()));
            columns.add(Long.toString(
                    Math.round(ours.stream().mapToDouble(Cell::mostBytes).max().orElseThrow())));
            return columns;
        });
    }

    private Row others(Workload workload) {
        List<Runnable> measurements = new ArrayList<>();
        Cell view = cell(workload, workload.verb(), Contender.VIEW, measurements);
        // This version of Kaitai cannot write.
        List<Cell> others = Stream.of(Contender.NETTY, Contender.JAVOLUTION, Contender.KAITAI)
                .filter(contender ->
                        contender != Contender.KAITAI || workload.verb().equals("read"))
                .map(contender -> cell(workload, workload.verb(), contender, measurements))
                .toList();
        return new Row(
                workload.label(),
                measurements,
                () -> Stream.concat(
                                others.stream()
                                        .map(cell ->
                                                cell.time().over(view.time()).withSpread()),
                                Stream.of(""))
                        .limit(3)
                        .toList());
    }

    /** Rows share cells, and each is measured once a round. */
    private Cell cell(Workload workload, String verb, Contender contender, List<Runnable> measurements) {
        boolean ours = contender == Contender.VIEW || contender == Contender.FIELDS;
        String storage = !ours && workload.storage().equals("segment") ? "direct" : workload.storage();
        String method = verb + workload.message();
        Cell cell = cells.computeIfAbsent(
                method + " " + contender + " " + storage,
                key -> new Cell(
                        MessageBenchmark.class, method, Map.of("contender", contender.name(), "storage", storage)));
        measurements.add(cell);
        return cell;
    }
}

package dev.wirefield.benchmarks;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The tables of {@link PacketBenchmark}. */
final class PacketTables {
    private static final List<String> STORAGES = List.of("array", "direct");

    private PacketTables() {}

    static List<Table> tables() {
        return List.of(
                new Table(
                        "Parsing a RoCE v2 packet",
                        List.of("ns", "bytes"),
                        STORAGES.stream().map(PacketTables::parse).toList()),
                new Table(
                        "Checking the ICRC: time over a bare CRC32 of the same bytes",
                        List.of("CRC32 ns", "ratio"),
                        Stream.of(64, 4096)
                                .flatMap(size -> STORAGES.stream().map(storage -> icrc(size, storage)))
                                .toList()));
    }

    private static Row parse(String storage) {
        Cell parse = cell("parse", 64, storage);
        return new Row(
                "parse, " + storage, List.of(parse), () -> List.of(parse.time().brief(), parse.mostBytes()));
    }

    private static Row icrc(int size, String storage) {
        Cell bare = cell("bareCrc", size, storage);
        Cell icrc = cell("icrc", size, storage);
        return new Row(
                "ICRC, " + size + " bytes, " + storage,
                List.of(bare, icrc),
                () -> List.of(bare.time().brief(), icrc.time().over(bare.time())));
    }

    private static Cell cell(String method, int size, String storage) {
        return new Cell(PacketBenchmark.class, method, Map.of("size", Integer.toString(size), "storage", storage));
    }
}

package dev.wirefield.benchmarks;

import java.util.List;
import java.util.stream.Stream;

/**
 * One row's work.
 *
 * @param verb the start of the benchmark's name: {@code read}, {@code readTwo} or {@code write}
 * @param mixed as in {@link MessageBenchmark#mixed}
 */
record Workload(String verb, String message, String storage, boolean mixed) {
    static Stream<Workload> all(List<String> verbs, List<String> storages, boolean mixed) {
        return verbs.stream()
                .flatMap(verb -> Stream.of("Bth", "CmReq")
                        .flatMap(message ->
                                storages.stream().map(storage -> new Workload(verb, message, storage, mixed))));
    }

    String label() {
        return verb + " " + message + ", " + storage + (mixed ? "" : " only");
    }

    /** No peer has segments, so those rows use the peers' direct buffers. Libraries have always seen every storage. */
    Workload asRunBy(Contender contender) {
        return switch (contender) {
            case VIEW, FIELDS, ONE_METHOD -> this;
            case HAND, AGRONA, NETTY, KAITAI, JAVOLUTION ->
                new Workload(
                        verb,
                        message,
                        storage.equals("segment") ? "direct" : storage,
                        mixed || contender != Contender.HAND);
        };
    }

    Workload bySetAll() {
        return new Workload("setAll", message, storage, mixed);
    }
}

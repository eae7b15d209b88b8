package dev.wirefield.benchmarks;

import java.util.stream.Stream;

/**
 * One row's work.
 *
 * @param verb the benchmark's name: {@code read}, {@code readTwo} or {@code write}
 * @param bothBuffers as in {@link MessageBenchmark#bothBuffers}
 */
record Workload(String verb, String message, String storage, boolean bothBuffers) {
    /** On each storage, and then on direct buffers beside heap ones. */
    static Stream<Workload> everywhere(String verb, String message) {
        return Stream.concat(
                Backing.names().stream().map(storage -> new Workload(verb, message, storage, false)),
                Stream.of(new Workload(verb, message, "direct", true)));
    }

    Class<?> benchmark() {
        return message.equals("Bth") ? BthBenchmark.class : CmReqBenchmark.class;
    }

    String label() {
        return verb + " " + message + ", " + storage + (bothBuffers ? " + heap" : "");
    }

    /** No peer has segments, so those rows use the peers' direct buffers. Libraries have always seen both buffers. */
    Workload asRunBy(Contender contender) {
        if (contender.isOurs()) {
            return this;
        }
        return new Workload(
                verb,
                message,
                storage.equals("segment") ? "direct" : storage,
                bothBuffers && contender == Contender.HAND);
    }

    Workload bySetAll() {
        return new Workload("setAll", message, storage, bothBuffers);
    }
}

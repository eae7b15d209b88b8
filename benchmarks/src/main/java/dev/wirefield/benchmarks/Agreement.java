package dev.wirefield.benchmarks;

import dev.wirefield.benchmarks.codec.BthValues;
import dev.wirefield.benchmarks.codec.CmReqValues;
import dev.wirefield.benchmarks.codec.Codec;
import dev.wirefield.benchmarks.codec.Reader;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Checks that the contenders do the same work, by holding each against the hand-written one. */
final class Agreement {
    private Agreement() {}

    /** What differs, by contender, storage and workload. */
    static List<String> differences() {
        List<String> differences = new ArrayList<>();
        Map<String, Object> expected = outcomes(Contender.HAND, "array");
        for (String storage : Backing.names()) {
            for (Contender contender : Contender.values()) {
                outcomes(contender, storage).forEach((workload, outcome) -> {
                    if (!outcome.equals(expected.get(workload))) {
                        differences.add(contender + " " + storage + " " + workload);
                    }
                });
            }
        }
        return differences;
    }

    private static Map<String, Object> outcomes(Contender contender, String storage) {
        byte[] bytes = Samples.bytes(1);
        Reader reader = contender.over(Backing.of(storage, bytes));
        BthValues[] bths = Samples.bths(bytes, reader);
        CmReqValues[] cmReqs = Samples.cmReqs(bytes, reader);
        Map<String, Object> outcomes = new TreeMap<>();
        outcomes.put("read", contents(bths, cmReqs));

        Backing noisy = Backing.of(storage, Samples.bytes(2));
        Backing zeroed = Backing.of(storage, new byte[bytes.length]);
        if (contender != Contender.COPY
                && contender.over(noisy) instanceof Codec overNoise
                && contender.over(zeroed) instanceof Codec overZeros) {
            for (int i = 0; i < Samples.COUNT; i++) {
                if (contender == Contender.VIEW) {
                    zeroed.views().bth(Samples.bthAt(i)).setAll(bths[i]);
                    zeroed.views().cmReq(Samples.cmReqAt(i)).setAll(cmReqs[i]);
                } else {
                    overZeros.write(Samples.bthAt(i), bths[i]);
                    overZeros.write(Samples.cmReqAt(i), cmReqs[i]);
                }
                overNoise.readTwo(Samples.bthAt(i), bths[i]);
                overNoise.readTwo(Samples.cmReqAt(i), cmReqs[i]);
                overNoise.write(Samples.bthAt(i), bths[i]);
                overNoise.write(Samples.cmReqAt(i), cmReqs[i]);
            }
            outcomes.put("read two", contents(bths, cmReqs));
            outcomes.put("write", HexFormat.of().formatHex(noisy.content()));
            outcomes.put("write over zeros, or setAll", HexFormat.of().formatHex(zeroed.content()));
        }
        return outcomes;
    }

    private static List<List<Object>> contents(BthValues[] bths, CmReqValues[] cmReqs) {
        return Stream.concat(
                        Stream.of(bths).map(BthValues::contents),
                        Stream.of(cmReqs).map(CmReqValues::contents))
                .toList();
    }
}

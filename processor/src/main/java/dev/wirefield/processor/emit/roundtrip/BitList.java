package dev.wirefield.processor.emit.roundtrip;

import dev.wirefield.processor.model.Order;
import dev.wirefield.processor.model.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Lists bits by byte, most significant first: {@code 4[2:0] 5..7 8[7]}. Byte order and numbering are gone. */
final class BitList {
    private BitList() {}

    static String of(List<Run> runs) {
        return runs.stream().flatMap(run -> terms(run).stream()).collect(Collectors.joining(" "));
    }

    private static List<String> terms(Run run) {
        boolean big = run.order() == Order.BIG;
        List<String> terms = new ArrayList<>();
        int end = run.start() + run.length();
        for (int at = run.start(); at < end; ) {
            int wholeBytes = at % 8 == 0 ? (end - at) / 8 : 0;
            int count = wholeBytes > 0 ? 8 * wholeBytes : Math.min(8 - at % 8, end - at);
            int last = at + count - 1;
            if (wholeBytes > 0) {
                terms.add(big ? range(at / 8, "..", last / 8) : range(last / 8, "..", at / 8));
            } else {
                String bits = big ? range(7 - at % 8, ":", 7 - last % 8) : range(last % 8, ":", at % 8);
                terms.add(at / 8 + "[" + bits + "]");
            }
            at += count;
        }
        if (!big) {
            Collections.reverse(terms);
        }
        return terms;
    }

    private static String range(int first, String to, int last) {
        return first == last ? Integer.toString(first) : first + to + last;
    }
}

package dev.wirefield.messages.interop;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A field of the reference's table of layouts.
 *
 * @param bits the message's bits that hold it, least significant first, numbered as {@code BitSet} does
 */
record TableField(String name, String kind, List<Integer> bits) {
    static Map<String, TableField> of(List<Map<String, String>> rows) {
        Map<String, TableField> fields = new LinkedHashMap<>();
        for (Map<String, String> row : rows) {
            if (!row.get("kind").equals("reserved")) {
                // The pieces of a split field are listed most significant first.
                String name = row.get("field").replaceAll("#.*", "");
                fields.computeIfAbsent(name, key -> new TableField(name, row.get("kind"), new ArrayList<>()))
                        .bits()
                        .addAll(0, bitsOf(row));
            }
        }
        return fields;
    }

    private static List<Integer> bitsOf(Map<String, String> row) {
        int offset = Integer.parseInt(row.get("offset"));
        boolean isBytes = row.get("word").equals("bytes");
        int size = isBytes ? Integer.parseInt(row.get("bits")) : Integer.parseInt(row.get("word")) / 8;
        String[] range = (isBytes ? (8 * size - 1) + ":0" : row.get("bits")).split(":", 2);
        boolean isBig = row.get("order").equals("BE");
        return IntStream.rangeClosed(Integer.parseInt(range[1]), Integer.parseInt(range[0]))
                .mapToObj(bit -> 8 * (offset + (isBig ? size - 1 - bit / 8 : bit / 8)) + bit % 8)
                .toList();
    }
}

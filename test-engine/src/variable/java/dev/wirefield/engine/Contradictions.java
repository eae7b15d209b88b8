package dev.wirefield.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Small changes to a settled draft, most of which no bytes can hold. */
record Contradictions(Draft draft, SplittableRandom random) {
    /** By what each does. */
    Map<String, Draft> all() {
        Map<String, Draft> all = new LinkedHashMap<>();
        Steering steering = new Steering(random, Set.of());
        for (String name : draft.shape.names().named) {
            for (int i = 0;
                    i < 3 && draft.shape.names().own(name).isPresent() && steering.isFree(draft.shape, name);
                    i++) {
                Draft changed = draft.copy();
                long raw = i == 0 ? draft.raw(name) ^ 1 : steering.notable(draft, name, draft.shape.names().literals);
                if (changed.set(name, raw)) {
                    all.put(name + " = " + raw, changed);
                }
            }
        }
        for (Part part : draft.shape.parts) {
            if (part.presence.isPresent()
                    && (draft.has(part)
                            || !part.isSpan()
                            || !draft.itemsOf(part).isEmpty()
                            || part.list
                            || part.isString())) {
                Draft changed = draft.copy();
                changed.present[part.index] = !draft.has(part);
                if (part.isString() && !draft.has(part)) {
                    changed.hold(part, List.of(Item.of(new byte[0])));
                }
                all.put(part.name() + (draft.has(part) ? " left out" : " set"), changed);
            }
            if (draft.has(part)) {
                contents(part).forEach((change, items) -> {
                    Draft changed = draft.copy();
                    changed.hold(part, items);
                    all.put(part.name() + " " + change, changed);
                });
            }
        }
        return all;
    }

    private Map<String, List<Item>> contents(Part part) {
        Map<String, List<Item>> contents = new LinkedHashMap<>();
        List<Item> items = draft.itemsOf(part);
        if (part.isString()) {
            byte[] bytes = items.get(0).bytes;
            contents.put("longer", List.of(Item.of(new Filler(random, true).string(part, bytes.length + 1))));
            for (int at : bytes.length == 0 ? List.<Integer>of() : List.of(0, bytes.length - 1)) {
                byte[] marked = bytes.clone();
                marked[at] = (byte) part.terminator.orElse(marked[at]);
                contents.put("with its terminator at " + at, List.of(Item.of(marked)));
            }
            contents.values().removeIf(content -> !part.canHold(content.get(0).bytes));
        } else if (part.list && !items.isEmpty()) {
            contents.put("empty", List.of());
            contents.put("without its last element", items.subList(0, items.size() - 1));
            contents.put("with its last element twice", plus(items, items.get(items.size() - 1)));
            marked(part).ifPresent(item -> {
                contents.put("with an element that starts as its terminator, first", plus(List.of(item), items.get(0)));
                contents.put("with an element that starts as its terminator, last", plus(items, item));
            });
        }
        if (!part.passed.isEmpty() && !items.isEmpty()) {
            withAnotherGiven(items.get(items.size() - 1)).ifPresent(item -> {
                contents.put("with another given", List.of(item));
                if (part.list) {
                    contents.put("with another given, first", plus(List.of(item), items.get(0)));
                    contents.put("with another given, last", plus(items, item));
                }
            });
        }
        return contents;
    }

    private static Optional<Item> withAnotherGiven(Item item) {
        Draft draft = item.draft();
        return draft.flipped(draft.shape.names().givens.get(0), 1)
                .filter(Inputs::canTakeGivens)
                .map(Item::of);
    }

    /** An element whose first byte is the list's terminator. */
    private Optional<Item> marked(Part part) {
        if (part.terminator.isEmpty() || !part.passed.isEmpty()) {
            return Optional.empty();
        }
        byte[] bytes = new byte[Math.max(1, part.kind == Part.Kind.VARINT ? 1 : part.layout.size)];
        bytes[0] = (byte) part.terminator.getAsInt();
        if (part.holdsNumbers()) {
            long bits = part.varint.isPresent()
                    ? bytes[0]
                    : draft.bitsOf(part, part.number(), 0).read(bytes, 0);
            return draft.number(part, part.number().range.numberOf(bits));
        }
        if (part.kind == Part.Kind.FIXED) {
            return Optional.of(Item.of(part.layout.sealed(part.layout.anatomy().withValidConstants(bytes))));
        }
        return part.shape().leaves().stream()
                .flatMap(leaf ->
                        new Drafter(random, true).forms(leaf, Wish.ANY).stream().limit(1))
                .map(element -> startingWith(element, bytes[0]))
                .filter(item -> Decoder.read(part.shape(), item.bytes, new long[0])
                                .faults()
                                .isEmpty()
                        && Decoder.read(part.shape(), item.bytes, new long[0])
                                .shape
                                .equals(item.draft().shape))
                .findFirst();
    }

    private static Item startingWith(Draft element, byte first) {
        if (element.shape.parts.get(0).kind == Part.Kind.BLOCK && element.wire[0].length > 0) {
            element.wire[0][0] = first;
        }
        return Item.of(element);
    }

    private static List<Item> plus(List<Item> items, Item more) {
        return Stream.concat(items.stream(), Stream.of(more)).toList();
    }
}

package dev.wirefield.processor.property.variable;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.processor.property.Dice;
import dev.wirefield.processor.property.Storage;
import dev.wirefield.processor.testing.Calls;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Holds one message's generated classes to the promises about reading and writing. */
record Trial(Declaration type, boolean wild, ClassLoader loader, Dice dice, Map<String, Integer> counts) {
    private static final Set<Class<?>> EITHER = Set.of(Fault.MALFORMED, Fault.LACKING);
    private static final int MARGIN = 9;
    private static final int LONGEST_BUILT = 9000;

    void run(int samples) {
        for (int i = 0; i < samples; i++) {
            Map<Item, Long> givens = new LinkedHashMap<>();
            type.allGivens().forEach(given -> givens.put(given, Sample.number(given.scalar, dice)));
            read(noise(dice), givens);
            Sample sample;
            try {
                sample = Sample.of(type, givens, dice, 0);
            } catch (Sample.DeadEnd expected) {
                continue;
            }
            naming(() -> type + " with the values " + sample, () -> trySample(sample));
        }
    }

    /** Mostly small numbers, which are likelier to be lengths and tags. */
    static byte[] noise(Dice dice) {
        byte[] noise = dice.bytes(dice.below(40));
        for (int at = 0; at < noise.length; at++) {
            noise[at] = dice.chance(75)
                    ? (byte) dice.oneOf(0, 0, 1, 2, dice.below(12)).intValue()
                    : noise[at];
        }
        return noise;
    }

    private void trySample(Sample sample) {
        byte[] bytes = sample.bytes();
        Node node = read(bytes, sample.givens);
        boolean sound = node.isFlawless()
                && node.end == bytes.length
                && new ReadBack(true).differenceOf(sample, node, item -> false).isEmpty();
        build(sample, sound && !wild ? bytes : null);
        if (sound) {
            count("sound samples");
            IntStream.rangeClosed(0, bytes.length)
                    .filter(cut -> dice.below(bytes.length + 1) < 25)
                    .forEach(cut -> naming(
                            () -> "cut at " + cut + " of " + HexFormat.of().formatHex(bytes),
                            () -> cut(bytes, node, cut)));
            naming(() -> "copy of " + HexFormat.of().formatHex(bytes), () -> copy(bytes, node));
        }
        for (int i = 0; i < 6 && bytes.length > 0; i++) {
            byte[] altered = Arrays.copyOf(
                    bytes,
                    dice.oneOf(
                            bytes.length, bytes.length, bytes.length + dice.below(5), dice.between(1, bytes.length)));
            do {
                int at = dice.below(altered.length);
                altered[at] = (byte) dice.oneOf(
                                0,
                                0xFF,
                                0x80,
                                0x7F,
                                altered[at] + 1,
                                altered[at] - 1,
                                altered[at] ^ (1 << dice.below(8)))
                        .intValue();
            } while (dice.chance(30));
            read(altered, sample.givens);
        }
    }

    private Node read(byte[] bytes, Map<Item, Long> givens) {
        Node node = Interpreter.read(type, bytes, givens);
        count(node.all().anyMatch(each -> each.broken) ? "malformed inputs" : "well-formed inputs");
        naming(() -> type + " in the bytes " + HexFormat.of().formatHex(bytes) + " with " + givens, () -> {
            Object view = new ViewCheck(loader).enter(node, () -> enter("wrap", bytes, givens), type.name);
            if (view != null && !node.type().isFixed()) {
                checkWhole(bytes, node, view);
            }
            checkMeasure(bytes, node);
            Object cut = ViewCheck.attempt(EITHER, () -> enter("wrapTruncated", bytes, givens), "wrapTruncated");
            if (cut != null && Calls.has(cut, "isTruncated")) {
                assertTrue((Integer) Calls.call(cut, "byteSize") <= bytes.length);
                ViewCheck.attempt(
                        Set.of(),
                        () -> Calls.call(cut, "isTruncated") + "" + Calls.call(cut, "toDump") + cut,
                        "printing what is cut");
                ViewCheck.attempt(EITHER, () -> Calls.call(cut, "checkAll"), "checkAll of what is cut");
            }
        });
        return node;
    }

    private void checkWhole(byte[] bytes, Node node, Object view) {
        assertArrayEquals(Arrays.copyOf(bytes, node.end), (byte[]) Calls.call(view, "toByteArray"));
        assertEquals(false, Calls.call(view, "isTruncated"));
        ViewCheck.attempt(Set.of(), () -> Calls.call(view, "toDump") + view.toString(), "printing");
        Set<Class<?>> faults = node.all()
                .flatMap(each -> each.failsChecks
                        ? Stream.concat(Stream.of(Fault.MALFORMED), each.exceptions.stream())
                        : each.exceptions.stream())
                .collect(Collectors.toSet());
        assertEquals(
                node.isFlawless(),
                ViewCheck.attempt(faults, () -> Calls.call(view, "checkAll"), "checkAll") != null,
                "checkAll passes");
        if (node.all().noneMatch(each -> each.broken)) {
            byte[] rebuilt = unlessRefused(() -> (byte[]) Calls.call(Calls.call(view, "toBuilder"), "toByteArray"));
            if (rebuilt != null) {
                Node again = Interpreter.read(type, rebuilt, node.givens);
                assertTrue(
                        again.isFlawless() && again.end == rebuilt.length,
                        () -> "toBuilder wrote " + HexFormat.of().formatHex(rebuilt));
            }
        }
    }

    private void checkMeasure(byte[] bytes, Node node) {
        assertEquals(!type.dependsOnRoom(), Calls.has(accessor(), "measure"));
        if (type.dependsOnRoom()) {
            return;
        }
        Set<Class<?>> allowed = node.exceptions.contains(Fault.MALFORMED) ? Set.of(Fault.MALFORMED) : Set.of();
        Integer size = ViewCheck.attempt(allowed, () -> (Integer) enter("measure", bytes, node.givens), "measure");
        if (size != null && size <= bytes.length) {
            assertEquals(node.end, size, "measure");
        } else if (size != null) {
            assertTrue(
                    node.exceptions.contains(Fault.LACKING)
                            || node.end == bytes.length
                            || node.all().anyMatch(each -> each.forgiven > 0),
                    () -> "measure asks for " + size);
        }
    }

    private void cut(byte[] bytes, Node node, int cut) {
        count("prefixes");
        byte[] prefix = Arrays.copyOf(bytes, cut);
        if (!type.dependsOnRoom()) {
            int size = (Integer) enter("measure", prefix, node.givens);
            assertTrue(size <= bytes.length && (size > cut || cut == bytes.length), () -> "measure gives " + size);
            ViewCheck.attempt(Set.of(Fault.LACKING), () -> enter("wrap", prefix, node.givens), "wrap");
            Object view = ViewCheck.attempt(
                    Set.of(Fault.LACKING), () -> enter("wrapTruncated", prefix, node.givens), "wrapTruncated");
            if (view != null && !node.type().isFixed()) {
                assertEquals(
                        List.of(cut < bytes.length, cut),
                        List.of(Calls.call(view, "isTruncated"), Calls.call(view, "byteSize")));
            }
        }
        read(prefix, node.givens);
        new CutCheck(cut).enter(node, () -> enter("wrapTruncated", prefix, node.givens), true, type.name);
    }

    /** {@code expected} is null where the builder may refuse. */
    private void build(Sample sample, byte[] expected) {
        Object builder;
        try {
            builder = new Feeder(loader, dice, wild).feed(sample, true);
        } catch (IllegalArgumentException refusal) {
            assertNull(expected, refusal::toString);
            count("values refused");
            return;
        }
        Integer needed = expected == null ? unlessRefused(() -> (Integer) Calls.call(builder, "byteSize")) : null;
        if (needed != null && needed > LONGEST_BUILT) {
            // A wild length can ask for a gigabyte of padding.
            return;
        }
        Storage.Memory memory = place(dice.bytes(LONGEST_BUILT), MARGIN);
        byte[] before = contentsOf(memory);
        List<Object> at = memory.at(MARGIN);
        Integer size = unlessRefused(() -> (Integer) Calls.call(builder, "writeTo", at.toArray()));
        count(size == null ? "builds refused" : "builds written");
        byte[] after = contentsOf(memory);
        byte[] written = size == null ? new byte[0] : Arrays.copyOfRange(after, MARGIN, MARGIN + size);
        System.arraycopy(written, 0, before, MARGIN, written.length);
        assertArrayEquals(before, after, "bytes outside the message");
        if (expected != null) {
            assertTrue(size != null, builder::toString);
            assertWritten(Interpreter.read(type, expected, sample.givens), expected, written, "from values");
        }
        if (size != null) {
            Node node = Interpreter.read(type, written, givensOf(builder));
            assertTrue(
                    node.isFlawless() && node.end == size,
                    () -> "the builder wrote " + HexFormat.of().formatHex(written));
            assertEquals(
                    Optional.empty(),
                    new ReadBack(false).differenceOf(sample, node, item -> false),
                    () -> "the builder wrote " + HexFormat.of().formatHex(written));
            assertArrayEquals(written, (byte[]) Calls.call(builder, "toByteArray"), "a second write");
            assertArrayEquals(
                    written,
                    (byte[]) Calls.call(Calls.create(builder.getClass(), builder), "toByteArray"),
                    "a copy of the builder");
        }
    }

    /** A builder may fill in a given that states a length. */
    private Map<Item, Long> givensOf(Object builder) {
        return IntStream.range(0, type.allGivens().size())
                .boxed()
                .collect(Collectors.toMap(type.allGivens()::get, index -> (Long) Calls.call(builder, "$given", index)));
    }

    /** A view, and any other implementation of the interface, can start a builder. */
    private void copy(byte[] bytes, Node node) {
        if (wild) {
            return;
        }
        Object view = enter("wrap", bytes, node.givens);
        Class<?> declared =
                Calls.load(loader, node.type().packageName + "." + node.type().path("$"));
        Object own = Proxy.newProxyInstance(
                loader, new Class<?>[] {declared}, (proxy, method, arguments) -> method.invoke(view, arguments));
        for (Object source : List.of(view, own)) {
            Object builder = Calls.create(node.type().generated(loader, "Builder"), source);
            assertWritten(
                    node,
                    bytes,
                    (byte[]) Calls.call(builder, "toByteArray"),
                    source == view ? "from a view" : "from another implementation");
        }
    }

    /** Padding can make both branches of a {@code ?:} as short. */
    private static void assertWritten(Node node, byte[] expected, byte[] written, String how) {
        boolean mayTie = node.all()
                .anyMatch(each -> each.value instanceof Declaration message
                        && message.items().stream()
                                .flatMap(item -> Stream.of(item.length, item.count))
                                .anyMatch(measure -> measure != null
                                        && measure.formula().text().contains("?")));
        if (!mayTie || written.length > expected.length) {
            assertEquals(HexFormat.of().formatHex(expected), HexFormat.of().formatHex(written), how);
        }
    }

    /** The bytes lie in any storage, alone or between others that must not matter. */
    private Object enter(String method, byte[] bytes, Map<Item, Long> givens) {
        int margin = dice.oneOf(0, MARGIN);
        Storage.Memory memory = place(bytes, margin);
        List<Object> arguments = new ArrayList<>(List.of(memory.storage(), (long) margin, (long) bytes.length));
        type.allGivens().forEach(given -> arguments.add(given.scalar.value(givens.get(given))));
        return Calls.call(accessor(), method, arguments.toArray());
    }

    private Storage.Memory place(byte[] bytes, int margin) {
        try {
            // As many choices on every JDK, so that a seed means the same.
            List<Storage> storages = Storage.available();
            Storage.Memory memory =
                    storages.get(dice.below(12) % storages.size()).allocate(bytes.length + 2 * margin);
            memory.view().put(0, dice.bytes(bytes.length + 2 * margin)).put(margin, bytes);
            return memory;
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError("no MemorySegment", missing);
        }
    }

    private static byte[] contentsOf(Storage.Memory memory) {
        byte[] contents = new byte[memory.view().limit()];
        memory.view().get(0, contents);
        return contents;
    }

    static <T> T unlessRefused(Supplier<T> write) {
        try {
            return write.get();
        } catch (IllegalStateException refusal) {
            return null;
        }
    }

    private static void naming(Supplier<String> input, Runnable check) {
        try {
            check.run();
        } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError(
                    (failure instanceof AssertionError ? failure.getMessage() : failure) + "\n  for " + input.get(),
                    failure);
        }
    }

    private Class<?> accessor() {
        return type.generated(loader, "Accessor");
    }

    private void count(String what) {
        counts.merge(what, 1, Integer::sum);
    }
}

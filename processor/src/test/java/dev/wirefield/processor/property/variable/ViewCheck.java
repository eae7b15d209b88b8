package dev.wirefield.processor.property.variable;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wirefield.processor.testing.Calls;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;

/** Holds what a view gives against what the interpreter read from the same bytes. */
record ViewCheck(ClassLoader loader) {
    /** Runs the step, and gives null if it throws as it may. Any other exception is a failure. */
    static <T> T attempt(Set<Class<?>> allowed, Supplier<T> step, String where) {
        try {
            return step.get();
        } catch (RuntimeException thrown) {
            if (!allowed.contains(thrown.getClass())
                    || thrown.getMessage() == null
                    || !thrown.getMessage().contains(" byte")) {
                throw new AssertionError(where + " may throw only " + allowed + ", with the place: " + thrown, thrown);
            }
            return null;
        }
    }

    /** The content of any kind of optional; anything else as it is. */
    static Optional<?> unwrap(Object result) {
        if (result instanceof OptionalInt || result instanceof OptionalLong || result instanceof OptionalDouble) {
            return (Boolean) Calls.call(result, "isPresent")
                    ? Optional.of(Calls.call(result, "orElseThrow"))
                    : Optional.empty();
        }
        return result instanceof Optional<?> optional ? optional : Optional.of(result);
    }

    static void checkValue(Item item, Object expected, Object found, String where) {
        if (item.kind == Item.Kind.BYTES) {
            assertArrayEquals((byte[]) expected, (byte[]) found, where);
        } else if (item.kind == Item.Kind.TEXT) {
            assertEquals(expected, found, where);
        } else {
            Object plain = found instanceof Character letter
                    ? Long.valueOf(letter)
                    : found instanceof Enum<?> constant
                            ? constant.name()
                            : item.scalar.isWhole() ? Long.valueOf(((Number) found).longValue()) : found;
            assertEquals(item.scalar.value((Long) expected), plain, where);
        }
    }

    /** Gives the view, or null if it rightly could not be had. */
    Object enter(Node node, Supplier<Object> entrance, String where) {
        Object view = attempt(node.exceptions, entrance, where);
        if (view != null) {
            checkMessage(node, view, where);
        }
        return view;
    }

    private void checkMessage(Node node, Object view, String where) {
        assertFalse(node.broken, () -> where + " must throw " + node.exceptions + ", but is " + view);
        Declaration type = node.type();
        assertInstanceOf(type.generated(loader, "Accessor"), view, where);
        node.givens.forEach(
                (given, value) -> checkValue(given, value, Calls.call(view, given.name), where + "." + given));
        for (Item item : type.items()) {
            checkGetter(item, node, view, where + "." + item);
        }
    }

    private void checkGetter(Item item, Node message, Object view, String where) {
        Node part = message.parts.get(item);
        String has = "has" + item.property();
        // A getter of that name keeps it.
        if (item.isOptional() && message.type().items().stream().noneMatch(other -> other.name.equals(has))) {
            assertEquals(part != null, Calls.call(view, has), where);
        }
        if (part == null) {
            assertThrows(NoSuchElementException.class, () -> Calls.call(view, item.name + "OrThrow"), where);
            assertEquals(Optional.empty(), unwrap(Calls.call(view, item.name)), where);
            assertFalse(item.list && (Boolean) Calls.call(Calls.call(view, item.name + "Cursor"), "next"), where);
            return;
        }
        Supplier<Object> getter = () -> unwrap(Calls.call(view, item.name)).orElseThrow();
        if (item.repeat > 0) {
            for (int i = 0; i < item.repeat; i++) {
                checkValue(item, part.elements.get(i).value, Calls.call(view, item.name, i), where);
            }
        } else if (item.list) {
            checkList(item, part, (List<?>) getter.get(), where);
            checkCursor(part, message, Calls.call(view, item.name + "Cursor"), where);
        } else if (item.kind == Item.Kind.MESSAGE) {
            enter(part, getter, where);
        } else {
            checkValue(item, part.value, getter.get(), where);
        }
        if (!message.type().isFixed() && item.kind != Item.Kind.NUMBER) {
            assertEquals(part.start - message.start, Calls.call(view, "offsetOf" + item.property()), where);
            assertEquals(part.end - part.start, Calls.call(view, "sizeOf" + item.property()), where);
        }
        if (item.kind == Item.Kind.BYTES) {
            assertEquals(ByteBuffer.wrap((byte[]) part.value), Calls.call(view, item.name + "View"), where);
        }
    }

    private void checkList(Item item, Node list, List<?> found, String where) {
        Iterator<?> iterator = found.iterator();
        for (int i = 0; i < list.elements.size(); i++) {
            Node element = list.elements.get(i);
            int index = i;
            String place = where + "[" + i + "]";
            if (item.kind != Item.Kind.MESSAGE) {
                checkValue(item, element.value, iterator.next(), place);
                checkValue(item, element.value, found.get(i), place);
                continue;
            }
            Object view = enter(element, iterator::next, place);
            assertEquals(view, attempt(element.exceptions, () -> found.get(index), place), place);
            if (view == null) {
                return;
            }
        }
        assertEquals(list.broken ? null : false, attempt(list.exceptions, iterator::hasNext, where), where);
        assertEquals(list.broken ? null : list.elements.size(), attempt(list.exceptions, found::size, where), where);
    }

    private static void checkCursor(Node list, Node message, Object cursor, String where) {
        for (Node element : list.elements) {
            if (!element.exceptions.isEmpty()) {
                return;
            }
            assertEquals(
                    List.of(true, element.start - message.start, element.end - element.start),
                    List.of(Calls.call(cursor, "next"), Calls.call(cursor, "offset"), Calls.call(cursor, "size")),
                    where);
            if (element.value instanceof Declaration member
                    && member.family != null
                    && Calls.has(cursor, "as" + member.name)) {
                assertEquals(true, Calls.call(cursor, "is" + member.name), where);
                assertEquals(Calls.call(cursor, "get"), Calls.call(cursor, "as" + member.name), where);
            }
        }
    }
}

package dev.wirefield.processor.property.variable;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads one message by its {@link Declaration}, one getter after another. */
final class Interpreter implements Formula.Context {
    private static final int DEEPEST = 64;

    private final byte[] bytes;
    private final Node node;
    private final int depth;
    private final Map<Item, Integer> ends = new HashMap<>();
    private final Room outer;
    private Declaration type;
    private Room room;
    private boolean framed;
    private int foreseenEnd = -1;
    private int bit;

    private Interpreter(byte[] bytes, int start, Room room, Map<Item, Long> givens, int depth) {
        this.bytes = bytes;
        this.node = new Node(start);
        this.outer = room;
        this.room = room;
        this.depth = depth;
        this.bit = 8 * start;
        node.givens = givens;
    }

    static Node read(Declaration type, byte[] bytes, Map<Item, Long> givens) {
        return new Interpreter(bytes, 0, new Room(bytes.length, false), givens, 0).message(type);
    }

    private Node message(Declaration wanted) {
        type = wanted.outermost();
        boolean sized = false;
        try {
            ownGetters();
            while (type.isFamily()) {
                Declaration member = type.memberIn(this);
                int level = type.line().size();
                type = level < wanted.line().size() ? wanted.line().get(level) : member == null ? type : member;
                Fault.malformedIf(type.line().size() == level);
                // The accessor of a fixed member takes any bytes, and counts a tag of one value as a constant.
                node.failsChecks |= type != member && type.fillsTag;
                if (type != member && !wanted.isFixed()) {
                    node.breakBy(Fault.malformed());
                }
                ownGetters();
            }
            Fault.malformedIf(depth >= DEEPEST && !type.isFixed());
            finish();
            sized = true;
        } catch (Fault fault) {
            // A family's tag may be read before or after its other getters.
            node.breakBy(type.isFamily() ? outer.eitherFault() : fault);
        } catch (ArithmeticException overflow) {
            node.breakBy(type.isFamily() ? outer.eitherFault() : Fault.malformed());
        }
        node.value = type;
        if (framed || sized) {
            int end = framed ? room.end() : at();
            int padding = Math.floorMod(node.start - end, type.alignment());
            node.end = Math.min(end + padding, outer.end());
            node.forgiven = end + padding - node.end;
        } else {
            node.end = foreseenEnd;
        }
        return node;
    }

    private void ownGetters() {
        enterFrame();
        for (Item item : type.own) {
            getter(item);
            enterFrame();
            foreseeEnd();
        }
    }

    private void enterFrame() {
        if (framed || type.allLengths().isEmpty()) {
            return;
        }
        Formula formula = type.allLengths().get(0).formula();
        if (hasRead(type, formula)) {
            long length = formula.in(this);
            int least = type.items().stream()
                            .filter(item -> !item.isOptional())
                            .mapToInt(Interpreter::bitsAtMost)
                            .sum()
                    / 8;
            Fault.malformedIf(length < (bit + 7) / 8 - node.start);
            if (length < least && length > room.end() - node.start) {
                throw room.eitherFault();
            }
            room.require(node.start, length);
            room = new Room(node.start + (int) length, true);
            framed = true;
        }
    }

    /** A member's length may need only the tag, and so be known although a later getter of the family is bad. */
    private void foreseeEnd() {
        Declaration member = type;
        try {
            while (member != null
                    && member.allLengths().isEmpty()
                    && member.members.stream().allMatch(each -> each.when == null || hasRead(each, each.when))) {
                member = member.memberIn(this);
            }
            if (foreseenEnd < 0
                    && type.isFamily()
                    && member != null
                    && !member.allLengths().isEmpty()
                    && hasRead(member, member.allLengths().get(0).formula())) {
                long length = member.allLengths().get(0).formula().in(this);
                Fault.malformedIf(8 * length
                        < member.items().stream()
                                .filter(item -> item.kind == Item.Kind.NUMBER && !item.list && !item.isOptional())
                                .mapToInt(Interpreter::bitsAtMost)
                                .sum());
                outer.require(node.start, length);
                foreseenEnd =
                        Math.min(node.start + (int) length + Math.floorMod(-length, member.alignment()), outer.end());
            }
        } catch (Fault | ArithmeticException bad) {
            // Reading on finds the same fault.
        }
    }

    private boolean hasRead(Declaration owner, Formula formula) {
        return owner.items().stream().filter(formula.names()::contains).allMatch(ends::containsKey);
    }

    /** No less than what a reader could know to be there. */
    private static int bitsAtMost(Item item) {
        return item.skipBefore
                + item.skipAfter
                + (item.kind == Item.Kind.NUMBER
                        ? item.scalar.width() * Math.max(1, item.repeat)
                        : item.kind == Item.Kind.MESSAGE ? 800 : 64);
    }

    private void finish() {
        if (framed) {
            long tail = sizeOf(type.allTrailers());
            room.require(at(), tail);
            bit = 8 * (room.end() - (int) tail);
        }
        type.allTrailers().forEach(this::getter);
        for (Item.Measure length : type.allLengths().stream().skip(1).toList()) {
            Fault.malformedIf(length.formula().in(this) != at() - node.start);
        }
        if (type.isFixed()) {
            room.require(at(), Math.floorMod(node.start - at(), type.alignment()));
        }
        Places places = new Places(type, node.starts, ends, node.start, at());
        node.parts.forEach((item, part) -> {
            if (item.checksum != null) {
                long stored = item.checksum.ignoresOrder()
                        ? BitString.read(bytes, 8 * part.start, 16, false)
                        : (Long) part.value;
                node.failsChecks |= !item.checksum.accepts(stored, places.checksum(item, bytes));
            }
        });
    }

    private void getter(Item item) {
        node.starts.put(item, at());
        if (type.isPresent(item, this)) {
            pass(item.skipBefore);
            node.starts.put(item, at());
            node.parts.put(item, item.kind == Item.Kind.NUMBER && !item.list ? numbers(item) : part(item));
            if (item.skipAfter > 0 && item.kind == Item.Kind.NUMBER && !item.list) {
                ends.put(item, at());
                enterFrame();
            }
            pass(item.skipAfter);
            if (item.align > 0) {
                long padding =
                        item.padCount != null ? value(item.padCount) : Math.floorMod(node.start - at(), item.align);
                long there = item.padCount != null || type.isFixed() ? padding : Math.min(padding, remaining());
                node.forgiven += (int) (padding - there);
                pass(8 * there);
            }
        }
        ends.put(item, at());
    }

    private void pass(long bits) {
        room.require(at(), (bit % 8 + bits + 7) / 8);
        bit += (int) bits;
    }

    private Node numbers(Item item) {
        Node numbers = new Node(at());
        for (int i = 0; i < Math.max(1, item.repeat); i++) {
            Node number = new Node(at());
            int first = bit;
            pass(item.scalar.width());
            long raw = number(type, item, first, node.givens);
            number.value = raw;
            number.end = (bit + 7) / 8;
            node.failsChecks |= item.constant != null && item.constant != raw;
            numbers.elements.add(number);
        }
        return item.repeat > 0 ? numbers : numbers.elements.get(0);
    }

    private long number(Declaration owner, Item item, int first, Map<Item, Long> givens) {
        return item.scalar.raw(BitString.read(bytes, first, item.scalar.width(), owner.isLittle(item, first, givens)));
    }

    private Node part(Item item) {
        Map<Item, Long> givens = new HashMap<>();
        item.with.forEach((given, formula) -> givens.put(given, valueFor(given, formula, item)));
        long count = item.count == null ? -1 : countOf(item);
        Fault.malformedIf(item.count != null && count < 0);
        Room inner = room;
        if (item.length != null) {
            long length = item.length.formula().in(this);
            room.require(at(), length);
            inner = new Room(at() + (int) length, true);
        } else if (item.rest) {
            List<Item> later = type.items()
                    .subList(type.items().indexOf(item) + 1, type.items().size());
            node.parts.put(item, new Node(at()));
            long tail = sizeOf(later) + (item.padCount == null ? 0 : value(item.padCount));
            room.require(at(), tail);
            inner = new Room(room.end() - (int) tail, room.stated());
        }
        Node part = item.list ? list(item, inner, count, givens) : content(item, at(), inner, givens);
        if (item.isBounded()) {
            part.end = inner.end();
            Fault.malformedIf(!item.list
                    && item.message != null
                    && item.message.head().entrySet().stream()
                            .anyMatch(head -> type.withMembers()
                                            .anyMatch(each -> each == type
                                                    && each.formulas()
                                                            .anyMatch(formula -> formula.names()
                                                                    .containsAll(List.of(item, head.getKey()))))
                                    && head.getValue() + head.getKey().scalar.width() > 8 * (part.end - part.start)));
        } else {
            node.exceptions.addAll(part.exceptions);
            part.elements.forEach(element -> node.exceptions.addAll(element.exceptions));
            if (part.end < 0) {
                throw new Fault(part.exceptions);
            }
        }
        bit = 8 * part.end;
        return part;
    }

    private long countOf(Item list) {
        try {
            return list.count.formula().in(this);
        } catch (ArithmeticException undefined) {
            // A reader that goes by the list's length may first find a later part lacking.
            throw list.length == null ? Fault.malformed() : room.eitherFault();
        }
    }

    private long valueFor(Item given, Formula formula, Item part) {
        try {
            long value = formula.in(this);
            Fault.malformedIf(given.scalar.raw(value) != value);
            return value;
        } catch (Fault | ArithmeticException outOfRange) {
            // The message's size may be found without it.
            Fault.malformedIf(!part.isBounded()
                    && !(part.list && part.count != null && part.count.formula().in(this) == 0));
            node.breakBy(Fault.malformed());
            return 0;
        }
    }

    /** The bytes of getters whose sizes follow from those read so far. */
    private long sizeOf(List<Item> later) {
        long bits = 0;
        for (Item item : later) {
            if (!item.rest && type.isPresent(item, this)) {
                long length = item.length == null ? 0 : item.length.formula().in(this);
                if (length < 0 || length > Integer.MAX_VALUE) {
                    throw room.eitherFault();
                }
                bits += item.skipBefore
                        + item.skipAfter
                        + (item.length != null ? 8 * length : (long) item.scalar.width() * Math.max(1, item.repeat));
            }
        }
        return bits / 8;
    }

    private Node list(Item item, Room inner, long count, Map<Item, Long> givens) {
        Node list = new Node(at());
        int next = at();
        try {
            while (count < 0 ? !item.isBounded() || next < inner.end() : list.elements.size() < count) {
                if (item.terminator != null && next < inner.end() && bytes[next] == item.terminator.byteValue()) {
                    next++;
                    break;
                }
                Node element = content(item, next, inner, givens);
                if (element.end < 0) {
                    // A count that no message could hold is malformed as well.
                    throw count > 1 << 20 ? inner.eitherFault() : new Fault(element.exceptions);
                }
                list.elements.add(element);
                next = element.end;
                if (item.untilGetter != null && peek(item.message, item.untilGetter, element) == item.untilValue) {
                    break;
                }
            }
            Fault.malformedIf(count >= 0 && item.isBounded() && next < inner.end());
            list.end = next;
        } catch (Fault fault) {
            list.breakBy(fault);
        }
        return list;
    }

    private Node content(Item item, int start, Room inner, Map<Item, Long> givens) {
        if (item.kind == Item.Kind.MESSAGE) {
            return new Interpreter(bytes, start, inner, givens, depth + 1).message(item.message);
        }
        Node content = new Node(start);
        try {
            if (item.kind == Item.Kind.NUMBER) {
                inner.require(start, item.scalar.width() / 8);
                content.value = number(type, item, 8 * start, node.givens);
                content.end = start + item.scalar.width() / 8;
            } else if (item.kind == Item.Kind.VARINT) {
                VarintForm.Found found = item.varint.read(item.scalar, bytes, start, inner);
                content.value = found.value();
                content.end = start + found.size();
            } else {
                int end = start;
                while (end < inner.end() && (item.terminator == null || bytes[end] != item.terminator.byteValue())) {
                    end++;
                }
                inner.require(end, item.isBounded() ? 0 : 1);
                byte[] shown = Arrays.copyOfRange(bytes, start, end);
                content.value = item.kind == Item.Kind.TEXT ? text(shown, item.textPad()) : shown;
                content.end = end + 1;
            }
        } catch (Fault fault) {
            content.breakBy(fault);
        }
        return content;
    }

    private static String text(byte[] shown, Character pad) {
        String text = new String(shown, StandardCharsets.UTF_8);
        return pad == null ? text : text.replaceFirst(pad == 0 ? "(?s)\0.*" : pad + "+\\z", "");
    }

    /** A getter of another message, at a fixed distance from its start or else its last byte. */
    private long peek(Declaration owner, Item getter, Node message) {
        Integer distance = owner.head().get(getter);
        int first = distance == null ? 8 * (message.end - 1) : 8 * message.start + distance;
        Fault.malformedIf(first + getter.scalar.width() > 8 * message.end);
        return getter.scalar.operand(number(owner, getter, first, message.givens));
    }

    private int at() {
        return bit / 8;
    }

    @Override
    public long value(Item getter) {
        return node.givens.containsKey(getter)
                ? node.givens.get(getter)
                : present(getter) ? getter.scalar.operand((Long) node.parts.get(getter).value) : 0;
    }

    @Override
    public long inside(Item nested, Item getter) {
        return present(nested) ? peek(nested.message, getter, node.parts.get(nested)) : 0;
    }

    @Override
    public long end(Item getter) {
        return (long) ends.get(getter) - node.start;
    }

    @Override
    public boolean present(Item getter) {
        return node.parts.containsKey(getter);
    }

    @Override
    public long remaining() {
        return (long) room.end() - at();
    }
}

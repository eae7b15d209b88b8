package dev.wirefield.processor.property;

import java.util.List;
import java.util.stream.Stream;

/** Draws a kind of field, with its width and its Java type. */
record RandomMeanings(Dice dice, List<Layout> nestable) {
    /** A meaning that mostly fits in {@code room} bits, at least eight; {@code name} is free for an enum. */
    Meaning next(int room, String name) {
        return switch (dice.below(14)) {
            case 0 -> new Meaning.Flag();
            case 1 -> new Meaning.Ieee(dice.oneOf(32, 64));
            case 2 -> scaledReal(width(Math.min(room, 53)));
            case 3 -> scaledWhole(width(Math.min(room, 54)));
            case 4, 5 -> named(width(Math.min(room, 32)), name);
            case 6 -> fixed(whole(room));
            case 7 -> block(8 * dice.between(1, Math.min(room / 8, 12)));
            case 8, 9 ->
                nestable.isEmpty() ? whole(room) : new Meaning.Nested(nestable.get(dice.below(nestable.size())));
            default -> whole(room);
        };
    }

    private int width(int most) {
        int width = dice.oneOf(dice.between(1, 8), dice.between(1, most), 8 * dice.between(1, 8), most - dice.below(8));
        return Math.min(width, most);
    }

    private Meaning.Whole whole(int room) {
        int width = width(Math.min(room, 64));
        int typeWidth = Math.max(width, dice.oneOf(8, 8, 16, 32, 64));
        String type = typeWidth <= 8
                ? "byte"
                : typeWidth <= 16 ? dice.oneOf("short", "char") : typeWidth <= 32 ? "int" : "long";
        return new Meaning.Whole(width, type, !type.equals("char") && dice.chance(35));
    }

    private Meaning fixed(Meaning.Whole whole) {
        return new Meaning.Fixed(whole, dice.bits(whole.width()));
    }

    private Meaning scaledReal(int width) {
        boolean signed = dice.chance(50);
        if (width > 40) {
            // Only powers of two keep so many steps apart.
            return new Meaning.ScaledReal(width, signed, dice.oneOf(1.0, 0.25, -2.0), dice.oneOf(1.0, 8.0), 0);
        }
        return new Meaning.ScaledReal(
                width,
                signed,
                dice.oneOf(1.0, 0.1, 2.5, -0.125),
                dice.oneOf(1.0, 10.0, 3.0),
                dice.oneOf(0.0, -40.0, 0.5));
    }

    private Meaning scaledWhole(int width) {
        String type = width <= 22 && dice.chance(70) ? "int" : "long";
        return new Meaning.ScaledWhole(
                width, type, dice.chance(50), dice.oneOf(1, 2, 3, 8, 100, -1, -5), dice.oneOf(0, 1, -40, 1000));
    }

    private Meaning named(int width, String name) {
        return new Meaning.Named(
                width,
                name,
                Stream.generate(() -> dice.bits(width))
                        .limit(dice.between(1, 12))
                        .distinct()
                        .toList());
    }

    private Meaning block(int width) {
        return dice.chance(50) ? new Meaning.Bytes(width) : new Meaning.Ascii(width, dice.oneOf('\0', ' '));
    }
}

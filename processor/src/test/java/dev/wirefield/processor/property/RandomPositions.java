package dev.wirefield.processor.property;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Draws the attributes of a {@code @Field} or {@code @Reserved}, by the rules for words, alignment and far ranges. */
record RandomPositions(Dice dice, Notation message, int size, boolean wordMustBeStated) {
    /** One annotation's attributes, and the pieces that they name. These may still overlap or leave the message. */
    record Position(String attributes, List<Piece> pieces) {}

    /** Ranges of these widths in one word. */
    Optional<Position> ranges(List<Integer> widths) {
        int needed = widths.stream().mapToInt(width -> width).sum();
        int offset = dice.below(size);
        Notation own = notation(message.word());
        boolean inherited = own.equals(message) && !wordMustBeStated && 8 * offset % own.word() == 0;
        boolean statesWord = dice.chance(25) || (own.wordMatters() && !(inherited && needed <= own.word()));
        if (statesWord) {
            own = new Notation(own.little(), own.msb0(), 8 * dice.between((needed + 7) / 8, 8));
        }
        int span = statesWord || own.wordMatters() ? own.word() : 8 * (size - offset);
        if (needed > span || (own.wordMatters() && offset + own.word() / 8 > size)) {
            return Optional.empty();
        }
        List<Piece> pieces = new ArrayList<>();
        for (int width : widths) {
            pieces.add(new Piece(own, offset, dice.between(0, span - width), width));
        }
        String bits = pieces.stream().map(this::spell).collect(Collectors.joining(dice.oneOf(", ", ",")));
        return Optional.of(new Position(attributes(offset, own, statesWord) + ", bits = \"" + bits + "\"", pieces));
    }

    /** No {@code bits}: a whole word, or else the Java type's own width. */
    Position whole(int width, boolean statesWord) {
        int offset = dice.below(size);
        Notation own = notation(width);
        return new Position(attributes(offset, own, statesWord), List.of(new Piece(own, offset, 0, width)));
    }

    Position block(int length, boolean statesLength) {
        int offset = dice.below(size);
        String attributes = "offset = " + offset + (statesLength ? ", length = " + length : "");
        return new Position(attributes, List.of(Piece.ofBytes(offset, length)));
    }

    /** Some bits of one byte, the first of them at {@code lowest}. */
    Position inByte(int offset, int lowest, int width) {
        Piece piece = new Piece(new Notation(message.little(), message.msb0(), 8), offset, lowest, width);
        return new Position("offset = " + offset + ", word = 8, bits = \"" + spell(piece) + "\"", List.of(piece));
    }

    private Notation notation(int word) {
        return new Notation(message.little() ^ dice.chance(25), message.msb0() ^ dice.chance(20), word);
    }

    private String attributes(int offset, Notation own, boolean statesWord) {
        return "offset = " + offset
                + (statesWord ? ", word = " + own.word() : "")
                + (own.little() != message.little() || dice.chance(10) ? ", " + own.orderAttribute() : "")
                + (own.msb0() != message.msb0() || dice.chance(10) ? ", " + own.numberingAttribute() : "");
    }

    private String spell(Piece piece) {
        int highest = piece.lowest() + piece.width() - 1;
        String dash = dice.oneOf(":", ":", "..", "-", "\u2013", " : ");
        String range = piece.notation().msb0() ? piece.lowest() + dash + highest : highest + dash + piece.lowest();
        range = piece.width() == 1 && dice.chance(80) ? Integer.toString(highest) : range;
        return dice.chance(15) ? "[" + range + "]" : range;
    }
}

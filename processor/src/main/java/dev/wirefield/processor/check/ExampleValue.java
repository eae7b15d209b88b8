package dev.wirefield.processor.check;

import dev.wirefield.processor.model.Example;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Order;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Range;
import dev.wirefield.processor.model.Run;
import dev.wirefield.processor.model.declared.Site;
import dev.wirefield.processor.problem.ExampleProblems;
import dev.wirefield.processor.problem.Phrases;
import dev.wirefield.processor.problem.Rejection;
import dev.wirefield.processor.problem.Tag;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The value in one {@code name=value} of an example. */
record ExampleValue(Site site, String entry, String name, Field field, String written) {
    private static final String A_NUMBER = "a number: decimal, 0x or 0b";

    /** Reads the value, and rejects it unless the bits at {@code runs} agree. */
    Example.Value matchedAgainst(byte[] message, List<Run> runs) {
        if (!(field.kind() instanceof Kind.Scalar)) {
            byte[] found = Arrays.copyOfRange(
                    message, runs.get(0).firstByte(), runs.get(0).endByte());
            return field.kind() instanceof Kind.Text text ? matchText(text, found) : matchBytes(found);
        }
        long bits = bitsAt(message, runs);
        if (field.kind() instanceof Kind.Integral integral) {
            return matchInteger(integral, bits);
        }
        if (field.kind() instanceof Kind.Floating floating) {
            return matchFloat(floating, bits);
        }
        if (field.kind() instanceof Kind.Scaled scaled) {
            return matchScaled(scaled, numberOf(bits));
        }
        return field.kind() instanceof Kind.Enumerated enumerated ? matchEnum(enumerated, bits) : matchFlag(bits == 1);
    }

    private static long bitsAt(byte[] message, List<Run> runs) {
        long bits = 0;
        for (Run run : runs) {
            for (int i = 0; i < run.length(); i++) {
                int at = run.order() == Order.BIG ? run.start() + i : run.end() - 1 - i;
                int shift = run.order() == Order.BIG ? 7 - at % 8 : at % 8;
                bits = (bits << 1) | ((message[at / 8] >> shift) & 1);
            }
        }
        return bits;
    }

    private BigInteger numberOf(long bits) {
        BigInteger unsigned = new BigInteger(Long.toUnsignedString(bits));
        return field.rawRange().contains(unsigned)
                ? unsigned
                : unsigned.subtract(BigInteger.ONE.shiftLeft(field.width()));
    }

    private Example.Value matchFlag(boolean found) {
        boolean expected = switch (written.strip().toLowerCase(Locale.ROOT)) {
            case "true", "1", "0x1", "0b1" -> true;
            case "false", "0", "0x0", "0b0" -> false;
            default -> throw unreadable("true or false");
        };
        require(expected == found, Boolean.toString(found));
        return new Example.Truth(expected);
    }

    private Example.Value matchInteger(Kind.Integral kind, long bits) {
        BigInteger expected = Numbers.whole(written.strip())
                .or(() -> kind.type() == Primitive.CHAR ? character() : Optional.empty())
                .orElseThrow(() -> unreadable(A_NUMBER));
        // Specifications print a signed field's bits in hex or binary without a sign.
        boolean asBits = written.strip().matches("0[xXbB].*");
        Kind readAs = asBits ? new Kind.Integral(kind.type(), false, false) : kind;
        require(
                Numbers.bitPattern(expected, readAs, field.width()).equals(Optional.of(bits)),
                numberOf(bits) + " (0x" + Long.toHexString(bits) + ")");
        int spare = Long.SIZE - field.width();
        boolean negative = kind.signed()
                || (kind.type() != Primitive.CHAR
                        && field.width() == kind.type().bits());
        long aligned = expected.longValue() << spare;
        return new Example.Whole(negative ? aligned >> spare : aligned >>> spare);
    }

    /** One character, bare or in single quotes. A bare digit is a number, and does not come here. */
    private Optional<BigInteger> character() {
        String text = written.strip().replaceFirst("(?s)^'(.)'$", "$1");
        return text.length() == 1 ? Optional.of(BigInteger.valueOf(text.charAt(0))) : Optional.empty();
    }

    private Example.Value matchFloat(Kind.Floating kind, long bits) {
        String number = Numbers.real(written.strip()).orElseThrow(() -> unreadable("a number, NaN or Infinity"));
        boolean single = kind.type() == Primitive.FLOAT;
        double expected = single ? Float.parseFloat(number) : Double.parseDouble(number);
        double found = single ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
        require(Double.compare(expected, found) == 0, single ? Float.toString((float) found) : Double.toString(found));
        return new Example.Real(expected, 0);
    }

    private Example.Value matchScaled(Kind.Scaled kind, BigInteger raw) {
        double expected = Double.parseDouble(Numbers.real(written.strip()).orElseThrow(() -> unreadable("a number")));
        double tolerance = kind.step() / 2;
        if (kind.type() == Primitive.DOUBLE) {
            double found = kind.apply(raw.longValue());
            require(Math.abs(expected - found) <= tolerance, found + " (raw " + raw + ")");
            return new Example.Real(expected, tolerance);
        }
        BigInteger found = new Range(raw, raw).scaledBy(kind).min();
        Optional<BigInteger> whole = Numbers.whole(written.strip());
        double distance =
                whole.map(number -> number.subtract(found).doubleValue()).orElse(expected - found.doubleValue());
        require(Math.abs(distance) <= tolerance, found + " (raw " + raw + ")");
        return whole.equals(Optional.of(found))
                ? new Example.Whole(whole.get().longValue())
                : new Example.Real(expected, tolerance);
    }

    private Example.Value matchEnum(Kind.Enumerated kind, long bits) {
        String found = kind.codes().stream()
                .filter(code -> code.value() == bits)
                .map(Kind.Code::constant)
                .findFirst()
                .or(kind::unknown)
                .orElseThrow();
        String decoded = found + " (code " + bits + ")";
        List<String> constants = Stream.concat(kind.codes().stream().map(Kind.Code::constant), kind.unknown().stream())
                .toList();
        String expected = written.strip();
        if (constants.contains(expected)) {
            require(expected.equals(found), decoded);
            return new Example.Named(expected);
        }
        BigInteger code = Numbers.whole(expected)
                .orElseThrow(() ->
                        ExampleProblems.noSuchConstant(site, entry, constants).reject());
        require(code.equals(BigInteger.valueOf(bits)), decoded);
        return new Example.Raw(code.longValue());
    }

    private Example.Value matchText(Kind.Text kind, byte[] found) {
        int end = 0;
        for (int i = 0; i < found.length && (kind.pad() != 0 || found[i] != 0); i++) {
            end = found[i] == kind.pad() ? end : i + 1;
        }
        String text = new String(found, 0, end, Charset.forName(kind.charset()));
        if (!text.equals(written)) {
            throw ExampleProblems.mismatch(site, name, Phrases.quote(written), Phrases.quote(text), field)
                    .reject();
        }
        return new Example.Characters(written);
    }

    /** A short value is padded with zeros, as the setter would. */
    private Example.Value matchBytes(byte[] found) {
        byte[] given = HexText.parse(written, site, Tag.EXAMPLE_VALUE);
        byte[] expected = Arrays.copyOf(given, Math.max(given.length, found.length));
        int differsAt = Arrays.mismatch(expected, found);
        if (differsAt >= 0) {
            String decoded = Phrases.quote(HexFormat.of().formatHex(found)) + ", which differs at byte " + differsAt;
            throw ExampleProblems.mismatch(site, name, Phrases.quote(written), decoded, field)
                    .reject();
        }
        return new Example.Octets(HexFormat.of().formatHex(expected));
    }

    private void require(boolean matches, String decoded) {
        if (!matches) {
            throw ExampleProblems.mismatch(site, name, written.strip(), decoded, field)
                    .reject();
        }
    }

    private Rejection unreadable(String expected) {
        return ExampleProblems.unreadableValue(site, entry, expected).reject();
    }
}

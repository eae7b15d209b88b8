package dev.wirefield.processor.check;

import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Range;
import dev.wirefield.processor.model.declared.DeclaredMethod;
import dev.wirefield.processor.model.declared.DeclaredType;
import dev.wirefield.processor.model.declared.Marks;
import dev.wirefield.processor.model.declared.Site;
import dev.wirefield.processor.problem.KindProblems;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.OptionalLong;

/** Decides what a placed getter's bits mean, and that its type can hold them. */
final class KindCheck {
    private KindCheck() {}

    static Kind run(DeclaredMethod getter, long width, NestedLayouts nested) {
        Site site = getter.site();
        DeclaredType type = getter.returns();
        if (type instanceof DeclaredType.OfPrimitive primitive) {
            return ofPrimitive(getter, primitive.type(), width);
        }
        if (type instanceof DeclaredType.OfEnum enumeration) {
            return EnumCheck.run(site, enumeration, atMost(site, width, "an enum", Integer.SIZE));
        }
        if (type instanceof DeclaredType.OfMessage message) {
            return new Kind.Nested(nested.get(site, message.type()));
        }
        return type instanceof DeclaredType.OfString
                ? ofText(site, getter.marks().text().orElse(Marks.Encoding.DEFAULT))
                : new Kind.Bytes();
    }

    static OptionalLong constant(DeclaredMethod getter, Kind kind, int width) {
        if (getter.marks().constant().isEmpty()) {
            return OptionalLong.empty();
        }
        long value = getter.marks().constant().getAsLong();
        return OptionalLong.of(Numbers.bitPattern(BigInteger.valueOf(value), kind, width)
                .orElseThrow(() -> KindProblems.constantDoesNotFit(
                                getter.site(), value, width, Range.ofBits(width, kind.signed()))
                        .reject()));
    }

    static int atMost(Site site, long width, String what, int most) {
        if (width > most) {
            throw KindProblems.tooWide(site, width, what, most).reject();
        }
        return (int) width;
    }

    private static Kind ofPrimitive(DeclaredMethod getter, Primitive type, long declaredWidth) {
        Site site = getter.site();
        Marks marks = getter.marks();
        int width = atMost(site, declaredWidth, "a scalar field", Long.SIZE);
        if (marks.scale().isPresent()) {
            Marks.Scale scale = marks.scale().get();
            return ScaleCheck.run(
                    site, new Kind.Scaled(type, marks.signed(), scale.factor(), scale.divisor(), scale.bias()), width);
        }
        if (type == Primitive.BOOLEAN || type == Primitive.FLOAT || type == Primitive.DOUBLE) {
            if (width != type.bits()) {
                throw KindProblems.exactWidth(site, width, type).reject();
            }
            return type == Primitive.BOOLEAN ? new Kind.Flag() : new Kind.Floating(type);
        }
        atMost(site, width, type.keyword(), type.bits());
        return new Kind.Integral(type, marks.signed(), marks.hex());
    }

    private static Kind ofText(Site site, Marks.Encoding encoding) {
        Charset charset = charsetNamed(encoding.charset())
                .orElseThrow(() ->
                        KindProblems.unknownCharset(site, encoding.charset()).reject());
        byte[] pad = String.valueOf(encoding.pad()).getBytes(charset);
        if (pad.length != 1 || !charset.newEncoder().canEncode(encoding.pad())) {
            throw KindProblems.widePad(site, encoding.pad(), charset.name()).reject();
        }
        return new Kind.Text(charset.name(), pad[0]);
    }

    private static Optional<Charset> charsetNamed(String name) {
        try {
            return Optional.of(Charset.forName(name)).filter(Charset::canEncode);
        } catch (IllegalArgumentException unknownOrIllegalName) {
            return Optional.empty();
        }
    }
}

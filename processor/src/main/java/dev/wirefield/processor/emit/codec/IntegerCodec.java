package dev.wirefield.processor.emit.codec;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.FieldApi;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Range;
import dev.wirefield.processor.plan.Slice;

/** A plain integer. */
record IntegerCodec(Field field, Kind.Integral kind, Scope scope) implements Codec {
    @Override
    public TypeName type() {
        return JavaTypes.of(kind.type());
    }

    @Override
    public TypeName setterType() {
        return JavaTypes.of(FieldApi.setterType(kind.type()));
    }

    @Override
    public Primitive bitsType() {
        return kind.type() == Primitive.LONG ? Primitive.LONG : Primitive.INT;
    }

    /** A field that fills its type needs no mask. */
    @Override
    public boolean extendsSign() {
        return kind.signed() || fillsType();
    }

    @Override
    public CodeBlock decode(Expr bits) {
        return bits.assignedTo(kind.type()).code();
    }

    @Override
    public Expr encode(CodeBlock value) {
        return Expr.of(bitsType(), "$L", value);
    }

    @Override
    public String setterNote() {
        return field.api().hasExactSetter() ? "Keeps the value's low " + RangeChecks.bits(field.width()) + "." : "";
    }

    @Override
    public CodeBlock exactSetter() {
        Range range = field.rawRange();
        // A byte field takes 0xB8 and (byte) 0xB8 alike.
        Range accepted = fillsType() ? new Range(Range.of(kind.type()).min(), range.max()) : range;
        return RangeChecks.check(scope, field, accepted).toBuilder()
                .addStatement("return $L", Calls.own(field.api().setter(), field, CodeBlock.of("value")))
                .build();
    }

    @Override
    public CodeBlock text() {
        Expr value = currentBits();
        if (kind.hex()) {
            return Printing.hex(scope, value, field.width());
        }
        if (kind.type() == Primitive.CHAR) {
            return CodeBlock.of("$T.toString($L)", Integer.class, value.code());
        }
        if (kind.signed() || !fillsType()) {
            return CodeBlock.of("$T.valueOf($L)", String.class, value.code());
        }
        Expr unsigned = field.width() == Long.SIZE ? value : value.and(Slice.ones(field.width()), true);
        return CodeBlock.of("$T.toUnsignedString($L)", Long.class, unsigned.code());
    }

    @Override
    public Expr currentBits() {
        return encode(Calls.own(field.name(), field));
    }

    private boolean fillsType() {
        return field.width() == kind.type().bits();
    }
}

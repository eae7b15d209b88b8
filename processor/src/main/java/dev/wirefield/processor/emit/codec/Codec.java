package dev.wirefield.processor.emit.codec;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Primitive;

/** The code for one scalar field that does not depend on where its bits are. */
public interface Codec {
    /** {@code scope} need not be that of the field's own layout: {@code setAll} reaches into nested messages. */
    static Codec of(Field field, String label, Scope scope, EnumTables enums) {
        Kind kind = field.kind();
        if (kind instanceof Kind.Integral integral) {
            return new IntegerCodec(field, integral, scope);
        }
        if (kind instanceof Kind.Floating floating) {
            return new FloatCodec(field, floating.type());
        }
        if (kind instanceof Kind.Scaled scaled) {
            return scaled.type() == Primitive.DOUBLE
                    ? new ScaledRealCodec(field, scaled, scope)
                    : new ScaledWholeCodec(field, scaled, scope);
        }
        if (kind instanceof Kind.Enumerated enumerated) {
            return new EnumCodec(field, enumerated, label, scope, enums);
        }
        return new FlagCodec(field, scope);
    }

    TypeName type();

    default TypeName setterType() {
        return type();
    }

    /** {@code int} or {@code long}: what {@link #decode} takes. */
    Primitive bitsType();

    /** Whether {@link #decode} takes its bits sign-extended. */
    boolean extendsSign();

    CodeBlock decode(Expr bits);

    /** Gives the bits to write, low ones first; those above the field's width may be anything. */
    Expr encode(CodeBlock value);

    /** What the plain setter does with an awkward value, as a sentence; empty where there is none. */
    String setterNote();

    /** The body of the {@code Exact} setter, for a field that has one. */
    default CodeBlock exactSetter() {
        throw new UnsupportedOperationException();
    }

    /** The field's current value as a {@code String}, from inside the accessor. */
    CodeBlock text();

    /** The field's current bits, from inside the accessor. */
    Expr currentBits();
}

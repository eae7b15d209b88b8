package dev.wirefield.processor.emit.codec;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Primitive;

/** An IEEE 754 number, bit for bit. */
record FloatCodec(Field field, Primitive kind) implements Codec {
    @Override
    public TypeName type() {
        return JavaTypes.of(kind);
    }

    @Override
    public Primitive bitsType() {
        return isSingle() ? Primitive.INT : Primitive.LONG;
    }

    @Override
    public boolean extendsSign() {
        return true;
    }

    @Override
    public CodeBlock decode(Expr bits) {
        return CodeBlock.of("$T.$L($L)", type().box(), isSingle() ? "intBitsToFloat" : "longBitsToDouble", bits.code());
    }

    @Override
    public Expr encode(CodeBlock value) {
        return Expr.of(
                bitsType(), "$T.$L($L)", type().box(), isSingle() ? "floatToRawIntBits" : "doubleToRawLongBits", value);
    }

    @Override
    public String setterNote() {
        return "";
    }

    @Override
    public CodeBlock text() {
        return CodeBlock.of("$T.valueOf($L)", String.class, Calls.own(field.name(), field));
    }

    @Override
    public Expr currentBits() {
        return encode(Calls.own(field.name(), field));
    }

    private boolean isSingle() {
        return kind == Primitive.FLOAT;
    }
}

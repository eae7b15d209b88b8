package dev.wirefield.processor.emit.codec;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Primitive;

/** A boolean. Neither direction compiles to a jump: one is a table, the other a JDK method. */
record FlagCodec(Field field, Scope scope) implements Codec {
    @Override
    public TypeName type() {
        return TypeName.BOOLEAN;
    }

    @Override
    public Primitive bitsType() {
        return Primitive.INT;
    }

    @Override
    public boolean extendsSign() {
        return false;
    }

    @Override
    public CodeBlock decode(Expr bits) {
        String table =
                scope.constant(ArrayTypeName.of(TypeName.BOOLEAN), "BOOLEANS", () -> CodeBlock.of("{false, true}"));
        return CodeBlock.of("$L[$L]", table, bits.code());
    }

    @Override
    public Expr encode(CodeBlock value) {
        String helper = scope.helper(
                "toBit",
                method -> method.returns(int.class)
                        .addParameter(boolean.class, "value")
                        .addStatement("return $T.compare(value, false)", Boolean.class));
        return Expr.of(Primitive.INT, "$L($L)", helper, value).within(1);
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
}

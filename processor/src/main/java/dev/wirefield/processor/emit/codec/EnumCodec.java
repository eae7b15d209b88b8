package dev.wirefield.processor.emit.codec;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Kind;

/** An enum, through its {@link EnumTable}. */
record EnumCodec(Field field, Kind.Enumerated kind, String label, Scope scope, EnumTables enums) implements RawCodec {
    @Override
    public TypeName type() {
        return scope.type(kind.type());
    }

    @Override
    public CodeBlock decode(Expr bits) {
        return CodeBlock.of("$T.decode($L)", enums.classOf(kind, scope), bits.code());
    }

    @Override
    public Expr encode(CodeBlock value) {
        CodeBlock arguments = kind.unknown().isPresent() ? CodeBlock.of("$L, $S", value, label) : value;
        return Expr.of(enums.tableOf(kind).codeType(), "$T.encode($L)", enums.classOf(kind, scope), arguments)
                .cast(bitsType())
                .within(field.width());
    }

    @Override
    public String setterNote() {
        return kind.unknown()
                .map(unknown ->
                        "Throws {@link IllegalArgumentException} for {@code " + unknown + "}, which has no code.")
                .orElse("");
    }

    @Override
    public CodeBlock text() {
        return kind.unknown().isPresent()
                ? CodeBlock.of(
                        "$T.describe($L)",
                        enums.classOf(kind, scope),
                        currentBits().code())
                : CodeBlock.of("$L.name()", Calls.own(field.name(), field));
    }
}

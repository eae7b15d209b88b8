package dev.wirefield.processor.emit.codec;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Primitive;

/** A kind whose bits have a getter and a setter of their own. */
interface RawCodec extends Codec {
    Field field();

    @Override
    default Primitive bitsType() {
        return field().api().rawType();
    }

    @Override
    default boolean extendsSign() {
        return field().kind().signed();
    }

    @Override
    default CodeBlock text() {
        return CodeBlock.of("$T.valueOf($L)", String.class, Calls.own(field().name(), field()));
    }

    @Override
    default Expr currentBits() {
        return Expr.of(bitsType(), "$L", Calls.own(field().api().rawGetter(), field()));
    }
}

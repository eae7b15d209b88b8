package dev.wirefield.processor.emit.storage;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.plan.Window;

/** The code that reaches one kind of storage, held in the variable {@link #name}. Each method checks its bounds. */
public interface Storage {
    String name();

    /** The name of the accessor's subclass. */
    String viewName();

    TypeName type();

    Primitive offsetType();

    /** The index after the last usable byte. */
    CodeBlock end();

    /** Where a message starts when no offset is given. */
    CodeBlock start();

    /** Gives the window's own type: {@code byte}, {@code short}, {@code int} or {@code long}. */
    CodeBlock load(Scope scope, Window window, CodeBlock index);

    CodeBlock store(Scope scope, Window window, CodeBlock index, CodeBlock value);

    /** {@code holder} is an expression for the storage to copy from. */
    CodeBlock copyToArray(String holder, CodeBlock index, Object array, Object at, Object length);

    CodeBlock copyFromArray(CodeBlock index, Object array, Object from, Object length);

    /** Copies {@code SIZE} bytes from the view {@code other}, which has this storage and may overlap. */
    CodeBlock copyFromView();

    CodeBlock fill(Scope scope, CodeBlock index, Object length, Object value);

    /** A live {@code ByteBuffer} over those bytes. */
    CodeBlock slice(CodeBlock index, int length);

    /** Whether its end can move below a view that is already made. */
    default boolean canShrink() {
        return false;
    }

    /** The arguments of a nested accessor's {@code wrap}. */
    default CodeBlock wrapArguments(CodeBlock index, Layout nested) {
        return CodeBlock.of("$L, $L", name(), index);
    }

    /** Adds this storage and an offset as parameters. */
    default MethodSpec.Builder asParameters(MethodSpec.Builder method) {
        return method.addParameter(type(), name()).addParameter(JavaTypes.of(offsetType()), "offset");
    }
}

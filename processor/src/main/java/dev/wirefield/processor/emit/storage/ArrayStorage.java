package dev.wirefield.processor.emit.storage;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.plan.Window;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** {@code byte[]}, through view handles, which beat shifting bytes together. */
final class ArrayStorage implements Storage {
    @Override
    public String name() {
        return "bytes";
    }

    @Override
    public String viewName() {
        return "OverArray";
    }

    @Override
    public TypeName type() {
        return JavaTypes.BYTE_ARRAY;
    }

    @Override
    public Primitive offsetType() {
        return Primitive.INT;
    }

    @Override
    public CodeBlock end() {
        return CodeBlock.of("bytes.length");
    }

    @Override
    public CodeBlock start() {
        return CodeBlock.of("0");
    }

    @Override
    public CodeBlock load(Scope scope, Window window, CodeBlock index) {
        if (window.size() == 1) {
            return CodeBlock.of("bytes[$L]", index);
        }
        TypeName word = Words.javaTypeOf(window);
        String helper = scope.helper(
                Words.helperName("get", window),
                "array",
                method -> method.returns(word)
                        .addParameter(type(), name())
                        .addParameter(int.class, "index")
                        .addStatement("return ($T) $L.get(bytes, index)", word, handle(scope, window)));
        return CodeBlock.of("$L(bytes, $L)", helper, index);
    }

    @Override
    public CodeBlock store(Scope scope, Window window, CodeBlock index, CodeBlock value) {
        if (window.size() == 1) {
            return CodeBlock.of("bytes[$L] =$W$L", index, value);
        }
        String helper = scope.helper(
                Words.helperName("put", window),
                "array",
                method -> method.addParameter(type(), name())
                        .addParameter(int.class, "index")
                        .addParameter(Words.javaTypeOf(window), "value")
                        .addStatement("$L.set(bytes, index, value)", handle(scope, window)));
        return CodeBlock.of("$L(bytes, $L,$W$L)", helper, index, value);
    }

    private static String handle(Scope scope, Window window) {
        return scope.constant(
                ClassName.get(VarHandle.class),
                Words.constantName(window),
                () -> CodeBlock.of(
                        "$Z$T.byteArrayViewVarHandle($T[].class, $L)",
                        MethodHandles.class,
                        Words.javaTypeOf(window),
                        Words.byteOrder(window)));
    }

    @Override
    public CodeBlock copyToArray(String holder, CodeBlock index, Object array, Object at, Object length) {
        return CodeBlock.of("$T.arraycopy($L, $L, $L, $L, $L)", System.class, holder, index, array, at, length);
    }

    @Override
    public CodeBlock copyFromArray(CodeBlock index, Object array, Object from, Object length) {
        return CodeBlock.of("$T.arraycopy($L, $L, bytes, $L, $L)", System.class, array, from, index, length);
    }

    @Override
    public CodeBlock copyFromView() {
        return copyFromArray(CodeBlock.of("offset"), "other.bytes", "other.offset", "SIZE");
    }

    @Override
    public CodeBlock fill(Scope scope, CodeBlock index, Object length, Object value) {
        String helper = scope.helper(
                "fill",
                "array",
                method -> method.addParameter(type(), name())
                        .addParameter(int.class, "index")
                        .addParameter(int.class, "length")
                        .addParameter(byte.class, "value")
                        .addStatement("$T.fill(bytes, index, index + length, value)", Arrays.class));
        return CodeBlock.of("$L(bytes, $L, $L, $L)", helper, index, length, value);
    }

    @Override
    public CodeBlock slice(CodeBlock index, int length) {
        return CodeBlock.of("$T.wrap(bytes).slice($L, $L)", ByteBuffer.class, index, length);
    }
}

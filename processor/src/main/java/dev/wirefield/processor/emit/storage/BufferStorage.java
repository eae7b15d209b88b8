package dev.wirefield.processor.emit.storage;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.plan.Window;
import java.nio.ByteBuffer;

/**
 * {@code ByteBuffer}, by absolute index. Its own methods are used and its byte order undone, which the JIT folds away.
 * A view handle would ignore the order, but is twice as slow once any code in the JVM has used one on both heap and
 * direct buffers.
 */
final class BufferStorage implements Storage {
    @Override
    public String name() {
        return "buffer";
    }

    @Override
    public String viewName() {
        return "OverBuffer";
    }

    @Override
    public TypeName type() {
        return ClassName.get(ByteBuffer.class);
    }

    @Override
    public Primitive offsetType() {
        return Primitive.INT;
    }

    @Override
    public CodeBlock end() {
        return CodeBlock.of("buffer.limit()");
    }

    @Override
    public CodeBlock start() {
        return CodeBlock.of("buffer.position()");
    }

    @Override
    public boolean canShrink() {
        return true;
    }

    @Override
    public CodeBlock load(Scope scope, Window window, CodeBlock index) {
        if (window.size() == 1) {
            return CodeBlock.of("buffer.get($L)", index);
        }
        TypeName word = Words.javaTypeOf(window);
        String helper = scope.helper(
                Words.helperName("get", window),
                name(),
                method -> method.returns(word)
                        .addParameter(type(), name())
                        .addParameter(int.class, "index")
                        .addStatement("$T word = buffer.get$L(index)", word, Words.noun(window))
                        .addCode(swapMask(window))
                        .addStatement("return $L", swapped("word", window)));
        return CodeBlock.of("$L(buffer, $L)", helper, index);
    }

    @Override
    public CodeBlock store(Scope scope, Window window, CodeBlock index, CodeBlock value) {
        if (window.size() == 1) {
            return CodeBlock.of("buffer.put($L,$W$L)", index, value);
        }
        String helper = scope.helper(
                Words.helperName("put", window),
                name(),
                method -> method.addParameter(type(), name())
                        .addParameter(int.class, "index")
                        .addParameter(Words.javaTypeOf(window), "word")
                        .addCode(swapMask(window))
                        .addStatement("buffer.put$L(index, $L)", Words.noun(window), swapped("word", window)));
        return CodeBlock.of("$L(buffer, $L,$W$L)", helper, index, value);
    }

    private static CodeBlock swapMask(Window window) {
        return CodeBlock.builder()
                .add("// All ones if the buffer has the other byte order, else zero.\n")
                .addStatement(
                        "int swap = $T.compare(buffer.order().equals($L), true)",
                        Boolean.class,
                        Words.byteOrder(window))
                .build();
    }

    private static CodeBlock swapped(String word, Window window) {
        CodeBlock either = CodeBlock.of(
                "($1L & ~swap) | ($2T.reverseBytes($1L) & swap)",
                word,
                Words.javaTypeOf(window).box());
        return window.size() == Short.BYTES ? CodeBlock.of("(short) ($L)", either) : either;
    }

    @Override
    public CodeBlock copyToArray(String holder, CodeBlock index, Object array, Object at, Object length) {
        return CodeBlock.of("$L.get($L, $L, $L, $L)", holder, index, array, at, length);
    }

    @Override
    public CodeBlock copyFromArray(CodeBlock index, Object array, Object from, Object length) {
        return CodeBlock.of("buffer.put($L, $L, $L, $L)", index, array, from, length);
    }

    @Override
    public CodeBlock copyFromView() {
        return CodeBlock.of("buffer.put(offset, other.buffer, other.offset, SIZE)");
    }

    @Override
    public CodeBlock fill(Scope scope, CodeBlock index, Object length, Object value) {
        String helper = scope.helper(
                "fill",
                "buffer",
                method -> method.addParameter(type(), name())
                        .addParameter(int.class, "index")
                        .addParameter(int.class, "length")
                        .addParameter(byte.class, "value")
                        .addStatement("int done = 0")
                        .beginControlFlow("for (; done + 8 <= length; done += 8)")
                        .addStatement("buffer.putLong(index + done, (value & 0xFF) * 0x0101010101010101L)")
                        .endControlFlow()
                        .beginControlFlow("for (; done < length; done++)")
                        .addStatement("buffer.put(index + done, value)")
                        .endControlFlow());
        return CodeBlock.of("$L(buffer, $L, $L, $L)", helper, index, length, value);
    }

    @Override
    public CodeBlock slice(CodeBlock index, int length) {
        return CodeBlock.of("buffer.slice($L, $L)", index, length);
    }
}

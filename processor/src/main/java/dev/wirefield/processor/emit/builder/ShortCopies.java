package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.storage.NamedArray;
import dev.wirefield.processor.plan.Window;

/** Copies a number of bytes that is known. For a few words that is quicker than the call behind {@code System.arraycopy}. */
record ShortCopies(Scope scope) {
    private static final int LONGEST = 32;

    CodeBlock of(String source, Object from, String target, Object at, int size) {
        if (size == 0) {
            return CodeBlock.of("");
        }
        if (size > LONGEST) {
            return Template.line("System.arraycopy($L, $L, $L, $L, $L)", source, from, target, at, size);
        }
        CodeBlock.Builder moves = CodeBlock.builder();
        for (Window word : Window.covering(size)) {
            moves.add(new NamedArray(scope, "target", "at", 0)
                    .store(word, new NamedArray(scope, "source", "from", 0).load(word)));
        }
        String helper = scope.define("""
                static void $1L(byte[] source, int from, byte[] target, int at) {
                    $2L
                }""", "copy" + size + (size == 1 ? "Byte" : "Bytes"), moves.build());
        return Calls.statement("$L($L, $L, $L, $L)", helper, source, from, target, at);
    }
}

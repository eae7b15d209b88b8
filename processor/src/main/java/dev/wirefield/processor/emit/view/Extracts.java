package dev.wirefield.processor.emit.view;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.storage.AnyBuffer;
import dev.wirefield.processor.emit.storage.EitherPlace;
import dev.wirefield.processor.emit.storage.NamedArray;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.plan.Window;

/** A view's helpers that give its bytes out, as far as a cut leaves them. Most methods give a helper's name. */
record Extracts(Unit unit) {
    String cut() {
        return unit.scope()
                .define(
                        "int cut() { return (state & $1L) != 0 ? $2L : Integer.MAX_VALUE; }",
                        new States(unit).cut(),
                        buffer().limit());
    }

    /** Takes an index, and gives it or the cut. */
    String seen() {
        return unit.scope().define("int uncut(int index) { return Math.min(index, $1L()); }", cut());
    }

    /** Takes an index and a size, and gives the index. */
    String there() {
        String lacks = unit.scope()
                .define(
                        "boolean lacks(int index, int size) { return bytes == null && index > $1L - size; }",
                        buffer().limit());
        return unit.scope().define("""
                int there(int index, int size) {
                    if ($1L(index, size)) {
                        throw $2L(buffer, path, ordinal);
                    }
                    return index;
                }""", lacks, cutOff());
    }

    private String beforeCut() {
        return unit.scope().define("""
                static int beforeCut($1T buffer, Object path, int ordinal, int index, int size) {
                    if (index > $2L - size) {
                        throw $3L(buffer, path, ordinal);
                    }
                    return index;
                }""", buffer().type(), buffer().limit(), cutOff());
    }

    String requireWhole() {
        return unit.scope().define("""
                void requireWhole() {
                    if (isTruncated()) {
                        throw $1L(buffer, path, ordinal);
                    }
                }""", cutOff());
    }

    String slice() {
        return unit.scope().define("""
                ByteBuffer slice(int from, int to) {
                    return bytes != null ? ByteBuffer.wrap(bytes).slice(from, to - from) : $1L;
                }""", buffer().slice(seen() + "(from)", seen() + "(to) - " + seen() + "(from)"));
    }

    String copyInto() {
        return unit.scope().define("""
                void copy(int from, int to, byte[] target, int at) {
                    if (bytes != null) {
                        System.arraycopy(bytes, from, target, at, to - from);
                    } else {
                        $1L;
                    }
                }""", buffer().copyTo(seen() + "(from)", seen() + "(to) - " + seen() + "(from)"));
    }

    /** A statement that copies an address, or as few other bytes, to {@code target}. A buffer's bulk copy is slow to start. */
    CodeBlock copyShort(Object from, int size) {
        CodeBlock.Builder loads = CodeBlock.builder();
        CodeBlock.Builder stores = CodeBlock.builder();
        for (Window word : Window.covering(size)) {
            Expr loaded = EitherPlace.at(unit.scope(), "from").load(word).named("word" + word.offset(), loads);
            stores.add(new NamedArray(unit.scope(), "target", "at", 0).store(word, loaded));
        }
        String helper = unit.scope()
                .define("""
                static void $1L(byte[] bytes, ByteBuffer buffer, int from, byte[] target, int at) {
                    Objects.checkFromIndexSize(at, $2L, target.length);
                    $3L
                    $4L
                }""", "copy" + size + (size == 1 ? "Byte" : "Bytes"), size, loads.build(), stores.build());
        return Calls.statement("$L(bytes, buffer, $L($L, $L), target, at)", helper, there(), from, size);
    }

    String copy() {
        return unit.scope().define("""
                byte[] copy(int from, int to) {
                    byte[] copy = new byte[$1L(to) - $1L(from)];
                    $2L(from, to, copy, 0);
                    return copy;
                }""", seen(), copyInto());
    }

    /** Like {@link #copy}, but throws if any is cut off. */
    String copyWhole() {
        return unit.scope()
                .define(
                        "byte[] copyWhole(int from, int to) { return $1L($2L(from, to - from), to); }",
                        copy(),
                        there());
    }

    /** Takes two indexes and a charset. */
    String text() {
        return unit.scope().define("""
                String text(int from, int to, Charset charset) {
                    return bytes != null ? new String(bytes, from, to - from, charset) : new String($1L(from, to), charset);
                }""", copyWhole());
    }

    /** A view of a fixed message. */
    CodeBlock fixed(Layout nested, Object index) {
        String helper = unit.scope()
                .define(
                        """
                        static $1T $2L(byte[] bytes, ByteBuffer buffer, Object path, int ordinal, int index) {
                            return bytes != null ? $1T.wrap(bytes, index) : $3L;
                        }""",
                        unit.accessorOf(nested.type()),
                        unit.scope().name("view" + nested.name(), nested.type()),
                        buffer().wrap(
                                        unit.accessorOf(nested.type()),
                                        beforeCut() + "(buffer, path, ordinal, index, " + nested.size() + ")"));
        return CodeBlock.of("$L(bytes, buffer, path, ordinal, $L)", helper, index);
    }

    String cutOff() {
        return unit.scope().defineError("""
                static IndexOutOfBoundsException cutOff($1T buffer, Object path, int ordinal) {
                    return new IndexOutOfBoundsException($2L + " is cut off at byte " + $3L);
                }""", buffer().type(), new Paths(unit).text("path"), buffer().limit());
    }

    private AnyBuffer buffer() {
        return new AnyBuffer(unit.scope());
    }
}

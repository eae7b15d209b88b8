package dev.wirefield.processor.emit.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.model.Primitive;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A method's body, from which the locals that nothing goes on to read are left out. */
public final class Statements {
    /** A statement, and the local that it declares. */
    record Kept(CodeBlock code, Optional<ParameterSpec> local) {}

    private record Entry(Optional<ParameterSpec> local, boolean dispensable, Supplier<CodeBlock> code) {}

    private final List<Entry> entries = new ArrayList<>();

    public void add(CodeBlock lines) {
        entries.add(new Entry(Optional.empty(), false, () -> lines));
    }

    public void line(String text, Object... arguments) {
        add(Template.line(text, arguments));
    }

    /** A statement that runs only if the condition holds. */
    public void guard(CodeBlock condition, CodeBlock statement) {
        add(Calls.onlyIf(condition, statement));
    }

    /** The value must have no effect that matters. It is asked for only if it is read, so it brings no dead helper. */
    public void declare(Primitive type, String name, Supplier<CodeBlock> value) {
        addLocal(type, name, true, value);
    }

    /** The same for a value that must be worked out in any case. */
    public void define(Primitive type, String name, CodeBlock value) {
        addLocal(type, name, false, () -> value);
    }

    private void addLocal(Primitive type, String name, boolean dispensable, Supplier<CodeBlock> value) {
        entries.add(new Entry(
                Optional.of(ParameterSpec.builder(JavaTypes.of(type), name).build()),
                dispensable,
                () -> Template.line("$T $L = $L", JavaTypes.of(type), name, value.get())));
    }

    public CodeBlock build() {
        return kept().stream().map(Kept::code).collect(CodeBlock.joining(""));
    }

    List<Kept> kept() {
        Deque<Kept> kept = new ArrayDeque<>();
        Set<String> words = new HashSet<>();
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            if (!entry.dispensable()
                    || words.contains(entry.local().orElseThrow().name())) {
                CodeBlock code = entry.code().get();
                kept.addFirst(new Kept(code, entry.local()));
                words.addAll(wordsOf(code));
            }
        }
        return List.copyOf(kept);
    }

    /** The identifiers outside strings and comments. */
    public static Set<String> wordsOf(CodeBlock code) {
        return Uses.in(code);
    }
}

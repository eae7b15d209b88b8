package dev.wirefield.processor.emit.view;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.MethodTemplate;
import dev.wirefield.processor.emit.storage.AnyBuffer;
import dev.wirefield.processor.emit.variable.Unit;
import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** What all the lists of one view share: the base of their cursors, and the {@link List} over a cursor. */
record ListClasses(Unit unit) {
    private static final TypeVariableName ELEMENT = TypeVariableName.get("T");

    String cursor() {
        return unit.scope()
                .nested(
                        "Cursor",
                        name -> TypeSpec.classBuilder(name)
                                .addJavadoc(Docs.of("What the cursors of this message's lists share."))
                                .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT, Modifier.STATIC)
                                .addTypeVariable(ELEMENT)
                                .addField(int.class, "offset", Modifier.FINAL)
                                .addField(int.class, "cut", Modifier.FINAL)
                                .addField(int.class, "index")
                                .addField(int.class, "start")
                                .addField(int.class, "stop")
                                .addMethod(MethodTemplate.of(
                                        """
                                        private $1L($2T view) {
                                            offset = view.offset;
                                            cut = (view.state & $3L) != 0 ? $4L : Integer.MAX_VALUE;
                                            index = -1;
                                        }""",
                                        name,
                                        view(),
                                        new States(unit).cut(),
                                        new AnyBuffer(unit.scope())
                                                .limit()
                                                .toString()
                                                .replace("buffer", "view.buffer")))
                                .addMethods(cursorMethods())
                                .build());
    }

    private List<MethodSpec> cursorMethods() {
        return Stream.of(
                        """
                        /** Moves to the next element, or returns false if there is none. Throws for a malformed one. */
                        public abstract boolean next();""",
                        """
                        /** Returns the element's index in its list. */
                        public final int index() { return current(index, index); }""",
                        """
                        /** Returns where the element starts, in bytes from the start of the message that holds it. */
                        public final int offset() { return current(index, start) - offset; }""",
                        """
                        /** Returns the element's bytes, with its padding. */
                        public final int size() { return Math.min(stop, cut) - current(index, start); }""",
                        "abstract T element();",
                        "abstract int countGood($1T view);",
                        "abstract int startOf($1T view, int element);",
                        """
                        /** Static, so that a call that is too rare to be inlined does not put the cursor on the heap. */
                        static int current(int index, int value) {
                            if (index < 0) {
                                throw new IllegalStateException("the cursor has no element until next() returns true");
                            }
                            return value;
                        }""",
                        """
                        final void stepTo(int end) {
                            index++;
                            start = stop;
                            stop = end;
                        }""",
                        """
                        final void moveTo($1T view, int element) {
                            index = element;
                            start = startOf(view, Math.max(element, 0));
                            stop = startOf(view, element + 1);
                        }""")
                .map(method -> MethodTemplate.of(method, view()))
                .toList();
    }

    /** Takes a cursor, and gives the index after its last element. */
    String skipAll() {
        return unit.scope().define("""
                static int skipAll($1L<?> cursor) {
                    boolean more = true;
                    while (more) {
                        more = cursor.next();
                    }
                    return cursor.stop;
                }""", cursor());
    }

    /** Takes a cursor, and gives where each good element starts, and where the last ends. */
    String findStarts() {
        return unit.scope().define("""
                static int[] findStarts($1L<?> cursor) {
                    IntStream.Builder starts = IntStream.builder().add(cursor.stop);
                    try {
                        while (cursor.next()) {
                            starts.add(cursor.stop);
                        }
                    } catch (IllegalArgumentException | IndexOutOfBoundsException expected) {
                        // It is thrown again for whoever asks past the good elements.
                    }
                    return starts.build().toArray();
                }""", cursor());
    }

    String list() {
        TypeName cursor = ParameterizedTypeName.get(ClassName.get("", cursor()), ELEMENT);
        TypeName cursors = ParameterizedTypeName.get(ClassName.get(Function.class), view(), cursor);
        return unit.scope()
                .nested(
                        "Elements",
                        name -> TypeSpec.classBuilder(name)
                                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                                .addTypeVariable(ELEMENT)
                                .superclass(ParameterizedTypeName.get(ClassName.get(AbstractList.class), ELEMENT))
                                .addField(view(), "view", Modifier.PRIVATE, Modifier.FINAL)
                                .addField(cursors, "cursors", Modifier.PRIVATE, Modifier.FINAL)
                                .addMethod(MethodTemplate.of("""
                                        $1L($2T view, $3T cursors) {
                                            this.view = view;
                                            this.cursors = cursors;
                                        }""", name, view(), cursors))
                                .addMethods(listMethods(cursor))
                                .build());
    }

    private static List<MethodSpec> listMethods(TypeName cursor) {
        return Stream.of("""
                @Override
                public T get(int index) {
                    $1T cursor = cursors.apply(view);
                    int good = cursor.countGood(view);
                    cursor.moveTo(view, index >= 0 && index < good ? index : Objects.checkIndex(index, size()));
                    return cursor.element();
                }""", """
                @Override
                public int size() {
                    $1T cursor = cursors.apply(view);
                    int good = cursor.countGood(view);
                    cursor.moveTo(view, good - 1);
                    // Throws if a bad element follows.
                    cursor.next();
                    return good;
                }""", "@Override public boolean isEmpty() { return !cursors.apply(view).next(); }", """
                @Override
                public Iterator<T> iterator() {
                    $1T cursor = cursors.apply(view);
                    return new Iterator<>() {
                        private boolean ahead;

                        @Override
                        public boolean hasNext() {
                            ahead = ahead || cursor.next();
                            return ahead;
                        }

                        @Override
                        public T next() {
                            if (!hasNext()) {
                                throw new NoSuchElementException();
                            }
                            ahead = false;
                            return cursor.element();
                        }
                    };
                }""")
                .map(method -> MethodTemplate.of(method, cursor))
                .toList();
    }

    private ClassName view() {
        return unit.accessorOf(unit.message().type());
    }
}

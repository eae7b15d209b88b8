package dev.wirefield.processor.emit.builder;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.MethodTemplate;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.code.Variables;
import dev.wirefield.processor.model.Layout;
import java.util.AbstractList;
import javax.lang.model.element.Modifier;

/** A builder's lists. Each lies in one array that clearing keeps, so that filling it again allocates nothing. */
record OwnLists(Holder holder) {
    TypeName type() {
        return ClassName.get(
                "",
                holder.content()
                        .layout()
                        .map(this::ofMessages)
                        .orElseGet(() -> holder.nested().isPresent() ? ofBuilders() : ofNumbers()));
    }

    private String ofBuilders() {
        return holder.unit()
                .scope()
                .nested(
                        ownName(),
                        name -> list(name, ArrayTypeName.of(Object.class), "new Object[0]")
                                .addMethod(MethodTemplate.of(
                                        "@Override public $1T get(int index) { return ($1T) store[index]; }",
                                        holder.elementType()))
                                .addMethod(
                                        MethodTemplate.of("""
                        void append($1T value) {
                            int needed = count + 1;
                            $2L
                            // A kept builder is often there already, and a store of a reference is not cheap.
                            if (store[count] != value) {
                                store[count] = value;
                            }
                            count = needed;
                        }""", holder.elementType(), Contents.grow("store", "needed")))
                                .build());
    }

    private String ofNumbers() {
        return holder.unit()
                .scope()
                .nested(
                        "Numbers",
                        name -> list(name, ArrayTypeName.of(long.class), "new long[0]")
                                .addMethod(MethodTemplate.of(
                                        "@Override public $1T get(int index) { return store[index]; }",
                                        holder.elementType()))
                                .addMethod(MethodTemplate.of("""
                                        void append(long value) {
                                            int needed = count + 1;
                                            $1L
                                            store[count++] = value;
                                        }""", Contents.grow("store", "needed")))
                                .build());
    }

    private String ofMessages(Layout layout) {
        TypeName view = holder.elementType();
        CodeBlock next = CodeBlock.of("$T.wrap(store, count * $L).clearAll()", view, layout.size());
        return holder.unit()
                .scope()
                .nested(
                        ownName(),
                        name -> list(name, JavaTypes.BYTE_ARRAY, "new byte[0]")
                                .addMethod(MethodTemplate.of(
                                        "@Override public $1T get(int index) { return $1T.wrap(store, index * $2L); }",
                                        view,
                                        layout.size()))
                                .addMethod(MethodTemplate.of(
                                        """
                                        void append($1T value) {
                                            int needed = Math.multiplyExact(count + 1, $2L);
                                            $3L
                                            $4L;
                                            count++;
                                        }""",
                                        holder.unit().scope().type(layout.type()),
                                        layout.size(),
                                        Contents.grow("store", "needed"),
                                        holder.copyFixed(layout, next, "value")))
                                .build());
    }

    private String ownName() {
        return Variables.capitalized(
                        holder.unit().names().of("", holder.getter().name(), "")) + "List";
    }

    private TypeSpec.Builder list(String name, TypeName store, String empty) {
        return TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(ClassName.get(AbstractList.class), holder.elementType()))
                .addField(FieldSpec.builder(store, "store", Modifier.PRIVATE)
                        .initializer(Template.of(empty))
                        .build())
                .addField(int.class, "count", Modifier.PRIVATE)
                .addMethod(MethodTemplate.of("@Override public int size() { return count; }"))
                .addMethod(MethodTemplate.of("@Override public void clear() { count = 0; }"));
    }
}

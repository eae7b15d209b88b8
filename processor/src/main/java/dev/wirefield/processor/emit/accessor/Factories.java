package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.MethodSpec;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.storage.Storage;
import dev.wirefield.processor.emit.storage.Storages;
import dev.wirefield.processor.model.Layout;
import javax.lang.model.element.Modifier;

/** {@code allocate} and {@code wrap}. */
final class Factories {
    private Factories() {}

    static void addTo(Accessor accessor, Constants constants) {
        accessor.base()
                .addMethod(factory(accessor, "allocate")
                        .addJavadoc(Docs.of("Returns a view of a new array of zeros"
                                + (accessor.layout().hasConstants() ? ", with the constants set." : ".")))
                        .addStatement(
                                "return new $L($L.clone(), 0)", accessor.viewName(Storages.ARRAY), constants.blank())
                        .build());
        for (Storage storage : Storages.of(accessor.layout())) {
            accessor.base()
                    .addMethod(factory(accessor, "wrap")
                            .addJavadoc(Docs.of("Returns a view of the message at "
                                    + (storage.canShrink() ? "the buffer's position." : "the start.")))
                            .addParameter(storage.type(), storage.name())
                            .addStatement("return wrap($L, $L)", storage.name(), storage.start())
                            .build())
                    .addMethod(storage.asParameters(factory(accessor, "wrap"))
                            .addJavadoc(
                                    Docs.of(
                                            "Returns a view of the message at "
                                                    + (storage.canShrink() ? "the absolute index" : "index")
                                                    + " {@code offset}, or throws {@link IndexOutOfBoundsException} if it does not fit."))
                            .addStatement("$L(offset, $L)", checkRoom(accessor.scope()), storage.end())
                            .addStatement("return new $L($L, offset)", accessor.viewName(storage), storage.name())
                            .build());
        }
    }

    private static MethodSpec.Builder factory(Accessor accessor, String name) {
        return accessor.fluent(name).addModifiers(Modifier.STATIC);
    }

    private static String checkRoom(Scope scope) {
        Layout layout = scope.layout();
        String noRoom = scope.helper(
                "noRoom",
                method -> method.returns(String.class)
                        .addParameter(long.class, "offset")
                        .addParameter(long.class, "end")
                        .addStatement("long room = offset < 0 ? 0 : $T.max(0, end - offset)", Math.class)
                        .addStatement(
                                "return $S + offset + $S + room\n+ $S + end",
                                layout.name() + " needs " + layout.size() + (layout.size() == 1 ? " byte" : " bytes")
                                        + " at offset ",
                                ", but finds ",
                                " there: the storage ends at "));
        return scope.helper(
                "checkRoom",
                method -> method.addParameter(long.class, "offset")
                        .addParameter(long.class, "end")
                        .beginControlFlow("if (offset < 0 || offset > end - SIZE)")
                        .addStatement("throw new $T($L(offset, end))", IndexOutOfBoundsException.class, noRoom)
                        .endControlFlow());
    }
}

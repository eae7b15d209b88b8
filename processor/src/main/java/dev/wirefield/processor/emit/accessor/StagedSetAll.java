package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.storage.Place;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.FieldApi;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Run;
import dev.wirefield.processor.plan.Access;
import dev.wirefield.processor.plan.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/** {@code setAll} for a message too large to hold in locals: it fills a scratch array by setters, then copies that in. */
final class StagedSetAll {
    private StagedSetAll() {}

    static CodeBlock body(Place place, Constants constants) {
        Scope scope = place.scope();
        Layout layout = scope.layout();
        String helper = scope.helper("stageAll", method -> {
            List<CodeBlock> statements = new ArrayList<>();
            if (layout.hasGaps()) {
                layout.reserved().forEach(run -> statements.add(zero(Place.wholeArray(scope), run)));
            }
            statements.addAll(constants.writesOfOwn());
            layout.owners().stream()
                    .filter(field -> field.constant().isEmpty())
                    .forEach(field -> statements.add(Calls.forEachElement(field, copy(scope, field))));
            Consumer<MethodSpec.Builder> parameters = each ->
                    each.addParameter(JavaTypes.BYTE_ARRAY, "bytes").addParameter(scope.type(layout.type()), "source");
            parameters.accept(method);
            method.returns(JavaTypes.BYTE_ARRAY)
                    .addCode(scope.spread(
                            "stage", statements, parameters.andThen(part -> part.addModifiers(Modifier.STATIC))))
                    .addStatement("return bytes");
        });
        CodeBlock staged =
                CodeBlock.of("$L($L, source)", helper, layout.hasGaps() ? "toByteArray()" : "new byte[SIZE]");
        return Calls.statement("$L", place.storage().copyFromArray(place.index(0), staged, 0, "SIZE"));
    }

    private static CodeBlock zero(Place place, Run reserved) {
        CodeBlock.Builder statements = CodeBlock.builder();
        for (Run part : reserved.splitAtBytes()) {
            if (part.length() >= 8) {
                CodeBlock start = place.index(part.firstByte());
                statements.addStatement(
                        "$L", place.storage().fill(place.scope(), start, part.length() / 8, "(byte) 0"));
            } else {
                Window window = new Window(part.firstByte(), 1, part.order());
                long mask = new Access(window, window.slicesOf(List.of(part))).mask();
                statements.add(place.store(window, place.load(window).without(mask)));
            }
        }
        return statements.build();
    }

    private static CodeBlock copy(Scope scope, Field field) {
        FieldApi api = field.api();
        CodeBlock value = CodeBlock.of("source.$L($L)", api.getter(), Calls.indexed(field));
        if (field.kind() instanceof Kind.Nested) {
            return Calls.statement("wrap(bytes).$L($L).setAll($L)", api.getter(), Calls.indexed(field), value);
        }
        CodeBlock plain = Calls.statement("wrap(bytes).$L($L)", api.setter(), Calls.indexed(field, value));
        CodeBlock raw;
        if (api.hasRaw()) {
            CodeBlock bits = CodeBlock.of("view.$L($L)", api.rawGetter(), Calls.indexed(field));
            raw = CodeBlock.of("wrap(bytes).$L($L)", api.rawSetter(), Calls.indexed(field, bits));
        } else if (field.kind() instanceof Kind.Text) {
            raw = CodeBlock.of(
                    "view.$1L($2L, bytes, $2L, $3L)",
                    CopyMethods.readBytes(scope),
                    field.firstByte(),
                    field.byteCount());
        } else {
            return plain;
        }
        return CodeBlock.builder()
                .beginControlFlow("if (source instanceof $T view)", scope.accessor())
                .addStatement(raw)
                .nextControlFlow("else")
                .add(plain)
                .endControlFlow()
                .build();
    }
}

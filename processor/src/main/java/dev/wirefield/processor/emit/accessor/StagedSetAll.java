package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.storage.Place;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Run;
import dev.wirefield.processor.plan.Access;
import dev.wirefield.processor.plan.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;

/** {@code setAll} for a message too large to hold in locals: it fills a scratch array by setters, then copies that in. */
final class StagedSetAll {
    private StagedSetAll() {}

    static CodeBlock body(Place place, Constants constants) {
        Scope scope = place.scope();
        String helper = scope.helper(
                "stageAll",
                method -> withSource(scope, method)
                        .returns(JavaTypes.BYTE_ARRAY)
                        .addCode(fieldsWithoutRawForm(scope, constants))
                        .addCode(fieldsWithRawForm(scope))
                        .addStatement("return bytes"));
        CodeBlock staged =
                CodeBlock.of("$L($L, source)", helper, scope.layout().hasGaps() ? "toByteArray()" : "new byte[SIZE]");
        return Calls.statement("$L", place.storage().copyFromArray(place.index(0), staged, 0, "SIZE"));
    }

    private static CodeBlock fieldsWithoutRawForm(Scope scope, Constants constants) {
        Layout layout = scope.layout();
        List<CodeBlock> statements = new ArrayList<>();
        if (layout.hasGaps()) {
            layout.reserved().forEach(run -> statements.add(zero(Place.wholeArray(scope), run)));
        }
        statements.addAll(constants.writesOfOwn());
        statements.addAll(
                each(scope, field -> field.constant().isEmpty() && !hasRawForm(field), StagedSetAll::byValue));
        return scope.spread("stageFields", statements, part -> withSource(scope, part.addModifiers(Modifier.STATIC)));
    }

    private static CodeBlock fieldsWithRawForm(Scope scope) {
        List<CodeBlock> values = each(scope, StagedSetAll::hasRawForm, StagedSetAll::byValue);
        if (values.isEmpty()) {
            return CodeBlock.of("");
        }
        CodeBlock bits = scope.spread(
                "stageBits",
                each(scope, StagedSetAll::hasRawForm, StagedSetAll::byBits),
                part -> part.addModifiers(Modifier.STATIC)
                        .addParameter(JavaTypes.BYTE_ARRAY, "bytes")
                        .addParameter(JavaTypes.BYTE_ARRAY, "original"));
        return CodeBlock.builder()
                .beginControlFlow("if (source instanceof $T view)", scope.accessor())
                .addStatement("byte[] original = view.toByteArray()")
                .add(bits)
                .nextControlFlow("else")
                .add(scope.spread("stageValues", values, part -> withSource(scope, part.addModifiers(Modifier.STATIC))))
                .endControlFlow()
                .build();
    }

    private static MethodSpec.Builder withSource(Scope scope, MethodSpec.Builder method) {
        return method.addParameter(JavaTypes.BYTE_ARRAY, "bytes")
                .addParameter(scope.type(scope.layout().type()), "source");
    }

    private static List<CodeBlock> each(Scope scope, Predicate<Field> which, Function<Field, CodeBlock> copy) {
        return scope.layout().owners().stream()
                .filter(which)
                .map(field -> Calls.forEachElement(field, Calls.statement("$L", copy.apply(field))))
                .toList();
    }

    private static boolean hasRawForm(Field field) {
        return field.api().hasRaw() || field.kind() instanceof Kind.Text;
    }

    private static CodeBlock byValue(Field field) {
        CodeBlock value = CodeBlock.of("source.$L($L)", field.name(), Calls.indexed(field));
        return field.kind() instanceof Kind.Nested
                ? CodeBlock.of("wrap(bytes).$L($L).setAll($L)", field.name(), Calls.indexed(field), value)
                : CodeBlock.of("wrap(bytes).$L($L)", field.api().setter(), Calls.indexed(field, value));
    }

    private static CodeBlock byBits(Field field) {
        if (field.kind() instanceof Kind.Text) {
            return CodeBlock.of(
                    "$1T.arraycopy(original, $2L, bytes, $2L, $3L)",
                    System.class,
                    field.firstByte(),
                    field.byteCount());
        }
        CodeBlock bits = CodeBlock.of("wrap(original).$L($L)", field.api().rawGetter(), Calls.indexed(field));
        return CodeBlock.of("wrap(bytes).$L($L)", field.api().rawSetter(), Calls.indexed(field, bits));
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
}

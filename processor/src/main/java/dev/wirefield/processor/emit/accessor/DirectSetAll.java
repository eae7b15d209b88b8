package dev.wirefield.processor.emit.accessor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.code.Shifts;
import dev.wirefield.processor.emit.codec.Codec;
import dev.wirefield.processor.emit.codec.EnumTables;
import dev.wirefield.processor.emit.storage.Place;
import dev.wirefield.processor.emit.storage.Storage;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.Run;
import dev.wirefield.processor.plan.Flattened;
import dev.wirefield.processor.plan.WholePlan;
import dev.wirefield.processor.plan.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * {@code setAll} for a message of usual size: it asks for every value, composes words in locals, and only then stores.
 * So a refusal leaves nothing half written, and the source may be a view of the same bytes.
 */
final class DirectSetAll {
    private final Place place;
    private final Scope scope;
    private final Flattened message;
    private final EnumTables enums;
    private final WholePlan plan;
    private final NameAllocator locals = new NameAllocator();
    private final CodeBlock.Builder body = CodeBlock.builder();
    /** By the index of the part: its bits, or the local that holds its bytes or its nested source. */
    private final List<Expr> values = new ArrayList<>();

    private DirectSetAll(Place place, Flattened message, EnumTables enums) {
        this.place = place;
        this.scope = place.scope();
        this.message = message;
        this.enums = enums;
        this.plan = WholePlan.of(message, scope.layout().notation().order());
    }

    /** The work is in a static method: the JIT may not inline one this long, and a view passed to it would escape. */
    static CodeBlock body(Place place, Flattened message, EnumTables enums) {
        Scope scope = place.scope();
        Storage storage = place.storage();
        String helper = scope.helper(
                "writeAll",
                storage.name(),
                method -> storage.asParameters(method)
                        .addParameter(scope.type(scope.layout().type()), "source")
                        .addCode(new DirectSetAll(place, message, enums).statements()));
        return Calls.statement("$L($L, offset, source)", helper, storage.name());
    }

    private CodeBlock statements() {
        message.parts().forEach(part -> values.add(ask(part, values.size())));
        SortedMap<Integer, CodeBlock> stores = new TreeMap<>();
        plan.words().forEach(word -> stores.put(word.window().offset(), place.store(word.window(), compose(word))));
        for (Run run : plan.zeroed()) {
            CodeBlock fill = place.storage().fill(scope, place.index(run.firstByte()), run.length() / 8, "(byte) 0");
            stores.put(run.firstByte(), Calls.statement("$L", fill));
        }
        for (int i = 0; i < values.size(); i++) {
            Flattened.Part part = message.parts().get(i);
            Kind kind = part.field().kind();
            if (kind instanceof Kind.Bytes || kind instanceof Kind.Text) {
                CodeBlock array = values.get(i).code();
                byte pad = kind instanceof Kind.Text text ? text.pad() : 0;
                Run run = part.runs().get(0);
                stores.put(run.firstByte(), place.writePadded(run, array, 0, CodeBlock.of("$L.length", array), pad));
            }
        }
        body.add(place.checkStillFits(place.index(0), "SIZE"));
        stores.values().forEach(body::add);
        return body.build();
    }

    private Expr ask(Flattened.Part part, int number) {
        Field field = part.field();
        CodeBlock source = part.parent() < 0
                ? CodeBlock.of("source")
                : values.get(part.parent()).code();
        String index = field.repeat().isPresent() ? Integer.toString(part.index()) : "";
        CodeBlock call = CodeBlock.of("$L.$L($L)", source, field.name(), index);
        String label = part.owner().name() + "." + field.name();
        CodeBlock isView = CodeBlock.of(
                "$L instanceof $T view", source, scope.type(part.owner().type().accessor()));
        if (field.kind() instanceof Kind.Nested nested) {
            return declare(scope.type(nested.layout().type()), localFor(part, "Source"), call);
        }
        if (field.kind() instanceof Kind.Text text) {
            CodeBlock raw = CopyMethods.bytesOfView(field);
            CodeBlock encoded = TextMethods.encode(scope, label, field, text, call);
            return declare(
                    JavaTypes.BYTE_ARRAY,
                    localFor(part, "Bytes"),
                    CodeBlock.of("$L\n? $L\n: $L", isView, raw, encoded));
        }
        if (field.kind() instanceof Kind.Bytes) {
            Expr array = declare(JavaTypes.BYTE_ARRAY, localFor(part, "Bytes"), call);
            body.add(BytesMethods.checkLength(
                    scope, CodeBlock.of("$S", label), CodeBlock.of("$L.length", array.code()), field.byteCount()));
            return array;
        }
        if (field.constant().isPresent()) {
            return Expr.hex(field.constant().getAsLong(), true);
        }
        Codec codec = Codec.of(field, label, scope, enums);
        Expr bits = codec.encode(call);
        if (field.api().hasRaw()) {
            CodeBlock either =
                    CodeBlock.of("$L\n? view.$L($L)\n: $L", isView, field.api().rawGetter(), index, bits.code());
            return new Expr(either, codec.bitsType(), "?", bits.knownBits()).named(localFor(part, "Bits"), body);
        }
        long uses = plan.words().stream()
                .flatMap(word -> word.terms().stream())
                .filter(term -> term.part() == number)
                .count();
        return uses > 1 ? bits.named(localFor(part, "Bits"), body) : bits;
    }

    private Expr declare(TypeName type, String local, CodeBlock value) {
        body.addStatement("$T $L = $L", type, local, value);
        return Expr.of(Primitive.INT, "$L", local);
    }

    private String localFor(Flattened.Part part, String suffix) {
        String index = part.field().repeat().isPresent() ? Integer.toString(part.index()) : "";
        return locals.newName(part.field().name() + index + suffix);
    }

    private Expr compose(WholePlan.Word word) {
        Window window = word.window();
        List<Expr> terms = new ArrayList<>();
        if (word.kept() != 0) {
            terms.add(place.load(window).and(word.kept(), false));
        }
        word.terms().forEach(term -> terms.add(Shifts.deposit(values.get(term.part()), term.slice(), window)));
        return terms.isEmpty() ? Expr.of(Primitive.INT, "0") : Expr.or(terms).named("word" + window.offset(), body);
    }
}

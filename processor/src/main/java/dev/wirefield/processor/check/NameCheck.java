package dev.wirefield.processor.check;

import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.FieldApi;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.model.declared.DeclaredMethod;
import dev.wirefield.processor.model.declared.Signature;
import dev.wirefield.processor.model.declared.Site;
import dev.wirefield.processor.problem.GetterProblems;
import dev.wirefield.processor.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the methods that an accessor would need twice. */
final class NameCheck {
    private NameCheck() {}

    static void run(TypeRef layout, List<PlacedField> fields, List<DeclaredMethod> defaults, Findings findings) {
        Set<Signature> builtIn = builtIn(layout);
        Map<Signature, Site> generated = new HashMap<>();
        // Overloads that belong to different fields would compile, but a call could pick the wrong one.
        Map<String, Site> byNameAndArity = new HashMap<>();
        Map<String, Site> byName = new HashMap<>();
        for (PlacedField field : fields) {
            Optional<Problem> first = Optional.ofNullable(
                            byName.putIfAbsent(field.field().name(), field.site()))
                    .map(other -> GetterProblems.sharedName(field.site(), other));
            for (Signature method : methodsOf(field.field())) {
                generated.putIfAbsent(method, field.site());
                Site other = byNameAndArity.putIfAbsent(
                        method.name() + "/" + method.parameters().size(), field.site());
                first = first.or(() -> clash(field.site(), method, builtIn, other));
            }
            first.ifPresent(findings::add);
        }
        for (DeclaredMethod method : defaults) {
            clash(method.site(), method.signature(), builtIn, generated.get(method.signature()))
                    .ifPresent(findings::add);
        }
    }

    private static Optional<Problem> clash(Site site, Signature method, Set<Signature> builtIn, @Nullable Site other) {
        if (builtIn.contains(method)) {
            return Optional.of(GetterProblems.clashesWithBuiltIn(site, method));
        }
        return Optional.ofNullable(other).map(taken -> GetterProblems.clash(site, taken, method));
    }

    private static Set<Signature> builtIn(TypeRef layout) {
        Set<Signature> methods = new HashSet<>();
        Stream.of("allocate", "clearAll", "toByteArray", "hasValidConstants", "checkConstants", "toDump")
                .forEach(name -> methods.add(Signature.of(name)));
        Stream.of("toString", "hashCode", "getClass", "clone", "finalize", "notify", "notifyAll", "wait")
                .forEach(name -> methods.add(Signature.of(name)));
        for (String storage : List.of("byte[]", "ByteBuffer", "MemorySegment")) {
            methods.add(Signature.of("wrap", storage));
            methods.add(Signature.of("wrap", storage, storage.equals("MemorySegment") ? "long" : "int"));
        }
        methods.add(Signature.of("setAll", layout.simpleName()));
        methods.add(Signature.of("copyFrom", layout.accessor().simpleName()));
        return methods;
    }

    private static List<Signature> methodsOf(Field field) {
        FieldApi api = field.api();
        List<Signature> methods = new ArrayList<>();
        methods.add(indexed(field, api.getter()));
        if (api.hasSetter()) {
            methods.add(indexed(field, api.setter(), setterType(field.kind())));
        }
        if (api.hasExactSetter()) {
            methods.add(indexed(field, api.exactSetter(), setterType(field.kind())));
        }
        if (api.hasRaw()) {
            methods.add(indexed(field, api.rawGetter()));
            methods.add(indexed(field, api.rawSetter(), api.rawType().keyword()));
        }
        if (field.kind() instanceof Kind.Bytes) {
            methods.add(Signature.of(api.setter(), "byte[]", "int", "int"));
            methods.add(Signature.of(api.copyTo(), "byte[]", "int"));
            methods.add(Signature.of(api.view()));
        }
        return methods;
    }

    private static Signature indexed(Field field, String name, String... parameters) {
        Stream<String> index = field.repeat().stream().map(repeat -> "int");
        return new Signature(name, Stream.concat(index, Stream.of(parameters)).toList());
    }

    private static String setterType(Kind kind) {
        if (kind instanceof Kind.Numeric numeric) {
            return FieldApi.setterType(numeric.type()).keyword();
        }
        if (kind instanceof Kind.Enumerated enumerated) {
            return enumerated.type().simpleName();
        }
        if (kind instanceof Kind.Nested nested) {
            return nested.layout().type().accessor().simpleName();
        }
        return kind instanceof Kind.Flag ? "boolean" : kind instanceof Kind.Text ? "String" : "byte[]";
    }
}

package dev.wirefield.processor.emit.codec;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Kind;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The enums that a layout's two classes use. Their tables are nested in {@code XFields}, and shared. */
public final class EnumTables {
    private final Map<String, EnumTable> tables = new TreeMap<>();

    /** {@code written} are the fields of nested messages that {@code setAll} encodes itself. */
    public EnumTables(Scope fieldsScope, List<Field> written) {
        fieldsScope.layout().fields().forEach(field -> add(field, true, fieldsScope));
        written.forEach(field -> add(field, false, fieldsScope));
    }

    private void add(Field field, boolean decodes, Scope scope) {
        if (field.kind() instanceof Kind.Enumerated kind) {
            tables.compute(
                    kind.type().qualifiedName(),
                    (key, known) -> known == null
                            ? new EnumTable(
                                    scope.freshName(kind.type().simpleName() + "Codes"), kind, field.width(), decodes)
                            : new EnumTable(
                                    known.name(), kind, Math.max(known.width(), field.width()), known.decodes()));
        }
    }

    public List<TypeSpec> classes() {
        return tables.values().stream().map(EnumTable::toClass).toList();
    }

    EnumTable tableOf(Kind.Enumerated kind) {
        return Objects.requireNonNull(tables.get(kind.type().qualifiedName()));
    }

    ClassName classOf(Kind.Enumerated kind, Scope scope) {
        return scope.type(scope.layout().type().fields())
                .nestedClass(tableOf(kind).name());
    }
}

package dev.wirefield.processor.emit.roundtrip;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.model.FieldApi;
import dev.wirefield.processor.model.Kind;

/** The Java types of a field's values. */
final class ValueTypes {
    private ValueTypes() {}

    static TypeName ofGetter(Kind kind) {
        if (kind instanceof Kind.Integral integral) {
            return JavaTypes.of(integral.type());
        }
        if (kind instanceof Kind.Floating floating) {
            return JavaTypes.of(floating.type());
        }
        if (kind instanceof Kind.Scaled scaled) {
            return JavaTypes.of(scaled.type());
        }
        if (kind instanceof Kind.Enumerated enumerated) {
            return JavaTypes.of(enumerated.type());
        }
        if (kind instanceof Kind.Nested nested) {
            return JavaTypes.of(nested.layout().type());
        }
        if (kind instanceof Kind.Text) {
            return ClassName.get(String.class);
        }
        return kind instanceof Kind.Flag ? TypeName.BOOLEAN : JavaTypes.BYTE_ARRAY;
    }

    /** Boxed, as the engine passes it. */
    static TypeName ofSetter(Kind kind) {
        return kind instanceof Kind.Integral integral
                ? JavaTypes.of(FieldApi.setterType(integral.type())).box()
                : ofGetter(kind).box();
    }
}

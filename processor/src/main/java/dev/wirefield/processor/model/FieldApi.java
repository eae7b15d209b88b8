package dev.wirefield.processor.model;

/** Which generated methods a field has, and their names. */
public record FieldApi(Field field) {
    public String getter() {
        return field.name();
    }

    public boolean hasSetter() {
        return field.constant().isEmpty();
    }

    public String setter() {
        return "set" + property();
    }

    /** The type that the setter of an integer or scaled field takes. */
    public static Primitive setterType(Primitive getterType) {
        return getterType == Primitive.BYTE || getterType == Primitive.SHORT ? Primitive.INT : getterType;
    }

    /** Whether the setter takes values that the field cannot hold. */
    public boolean hasExactSetter() {
        if (field.kind() instanceof Kind.Integral integral) {
            return hasSetter() && field.width() < setterType(integral.type()).bits();
        }
        return field.kind() instanceof Kind.Scaled scaled
                && (scaled.type() == Primitive.DOUBLE
                        || field.width() < scaled.type().bits());
    }

    public String exactSetter() {
        return setter() + "Exact";
    }

    public boolean hasRaw() {
        return field.kind() instanceof Kind.Enumerated || field.kind() instanceof Kind.Scaled;
    }

    public Primitive rawType() {
        return Range.of(Primitive.INT).contains(field.rawRange()) ? Primitive.INT : Primitive.LONG;
    }

    public String rawGetter() {
        return getter() + "Raw";
    }

    public String rawSetter() {
        return setter() + "Raw";
    }

    public String view() {
        return getter() + "View";
    }

    public String copyTo() {
        return "copy" + property() + "To";
    }

    /** The name with a capital, less a bean's {@code get} or {@code is}. */
    public String property() {
        String name = field.name();
        if (hasPrefix(name, "get")) {
            return name.substring(3);
        }
        if (field.kind() instanceof Kind.Flag && hasPrefix(name, "is")) {
            return name.substring(2);
        }
        int first = name.codePointAt(0);
        return Character.toString(Character.toUpperCase(first)) + name.substring(Character.charCount(first));
    }

    private static boolean hasPrefix(String name, String prefix) {
        return name.length() > prefix.length()
                && name.startsWith(prefix)
                && Character.isUpperCase(name.codePointAt(prefix.length()));
    }
}

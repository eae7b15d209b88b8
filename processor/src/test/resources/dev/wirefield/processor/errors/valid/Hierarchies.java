import dev.wirefield.*;

class Hierarchies {
    enum Kind { @Code(0) A, @Unknown B }

    interface Typed<T extends Enum<T>> { @Field(offset = 0, word = 8) T kind(); }
    @Message interface OfKind extends Typed<Kind> {}

    @Message interface Functional extends java.util.function.Supplier<Kind>, Comparable<Functional> {
        @Field(offset = 0, word = 8) Kind get();
        default int compareTo(Functional other) { return get().compareTo(other.get()); }
        boolean equals(Object other);
        int hashCode();
        String toString();
    }

    @Reserved(offset = 0, length = 1)
    interface Top { @Field(offset = 1) byte tag(); }
    interface Left extends Top { @Field(offset = 2) byte left(); }
    interface Right extends Top { @Constant(3) byte tag(); }
    @Message interface Diamond extends Left, Right {}

    @Message interface Base { @Field(offset = 0) byte a(); }
    @Message interface Derived extends Base { @Field(offset = 1) byte b(); }
    @Message interface HasBase { @Field(offset = 0) Base body(); }
    @Message interface Covariant extends HasBase { Derived body(); }

    // The position comes from one parent, and the type from the other.
    interface WantsDerived { Derived body(); }
    @Message interface Joined extends HasBase, WantsDerived {}
    interface Untyped { @Field(offset = 0) Object body(); }
    @Message interface Narrowed extends Untyped, WantsDerived {}

    interface Defaulted { default int a() { return 0; } }
    @Message interface Abstracted extends Defaulted { @Field(offset = 0) int a(); }

    @Message interface Moved extends Base { @Field(offset = 0, word = 8, bits = "3:0, 7:4") byte a(); }

    @Message interface Saved extends java.io.Serializable, Cloneable { @Field(offset = 0) int a(); }

    @Message interface Fluent {
        @Field(offset = 0) int a() throws IllegalStateException;
        default Hierarchies_FluentAccessor copy() { return Hierarchies_FluentAccessor.allocate().setAll(this); }
        default void setA(String text) {}
        static Fluent wrap(byte[] bytes) { return Hierarchies_FluentAccessor.wrap(bytes); }
        private void toDump(int unused) {}
    }

    int uses(Hierarchies_JoinedAccessor joined, Hierarchies_DiamondAccessor diamond) {
        return joined.body().setB(1).b() + diamond.checkConstants().setLeft(2).left();
    }
}

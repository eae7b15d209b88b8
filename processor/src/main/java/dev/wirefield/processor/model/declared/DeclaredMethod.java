package dev.wirefield.processor.model.declared;

/** A method that implementations inherit: abstract or default. */
public record DeclaredMethod(
        Site site, Signature signature, boolean isAbstract, boolean isGeneric, DeclaredType returns, Marks marks) {
    public String name() {
        return signature.name();
    }

    public DeclaredMethod with(Marks other) {
        return new DeclaredMethod(site, signature, isAbstract, isGeneric, returns, other);
    }
}

package dev.wirefield.processor.property;

/** How bits are counted: a byte order, a numbering and a word size. */
record Notation(boolean little, boolean msb0, int word) {
    static final Notation WHOLE_BYTES = new Notation(false, true, 8);

    /** Big-endian LSB0 and little-endian MSB0 start counting at the word's far end. */
    boolean wordMatters() {
        return little == msb0;
    }

    String orderAttribute() {
        return "order = Endian." + (little ? "LITTLE" : "BIG");
    }

    String numberingAttribute() {
        return "numbering = Numbering." + (msb0 ? "MSB0" : "LSB0");
    }
}

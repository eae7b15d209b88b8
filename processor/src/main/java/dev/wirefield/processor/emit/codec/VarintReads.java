package dev.wirefield.processor.emit.codec;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.storage.EitherPlace;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.plan.Window;

/** Reads varints, where {@code bytes} and {@code buffer} are in scope. {@code storage} is those two as arguments. */
public record VarintReads(Scope scope, Content.Varint varint, String storage) {
    /** Its bytes: more than are left if it is cut off, and -1 if it is too long or too big. */
    public CodeBlock size(Object at, Object limit) {
        if (!canOverflow()) {
            return CodeBlock.of("$L($L, $L, $L, $L)", scanner(), storage, at, limit, varint.maxBytes());
        }
        int width = varint.field().width();
        CodeBlock fits = width == Long.SIZE
                ? CodeBlock.of("size != 10 || $L", tenthByteFits())
                : CodeBlock.of(
                        isSigned() ? "$1L == (int) $1L" : "$1L >>> " + width + " == 0",
                        CodeBlock.of("$L(bytes, buffer, at, size)", decoder()));
        String checked = scope.define("""
                static int $1L(byte[] bytes, ByteBuffer buffer, int at, int limit, int most) {
                    int size = $2L(bytes, buffer, at, limit, most);
                    return size == -1 || size > limit - at || $3L ? size : -1;
                }""", "measure" + noun() + "In" + width + "Bits", scanner(), fits);
        return CodeBlock.of("$L($L, $L, $L, $L)", checked, storage, at, limit, varint.maxBytes());
    }

    private boolean canOverflow() {
        int most = varint.maxBytes();
        return varint.field().width()
                < switch (varint.form()) {
                    case LEB128, VLQ -> 7 * most;
                    case QUIC -> 8 * Integer.highestOneBit(most) - 2;
                    case BER_LENGTH -> Math.max(7, 8 * (most - 1));
                };
    }

    /** It brings only one more bit. */
    private CodeBlock tenthByteFits() {
        return varint.form() == Content.Varint.Form.VLQ
                ? CodeBlock.of("($L & 0x7F) <= 1", byteAt("at"))
                : CodeBlock.of(isSigned() ? "$L % 0x7F == 0" : "$L <= 1", byteAt("at + 9"));
    }

    /** The value of one whose size is known, as a {@code long}. */
    public Expr value(Object at, Object size) {
        CodeBlock bits = CodeBlock.of("$L($L, $L, $L)", decoder(), storage, at, size);
        return varint.zigzag()
                ? Expr.of(
                        Primitive.LONG,
                        "$L($L)",
                        scope.define("static long fromZigzag(long bits) { return (bits >>> 1) ^ -(bits & 1); }"),
                        bits)
                : Expr.of(Primitive.LONG, "$L", bits);
    }

    static String noun(Content.Varint varint) {
        return switch (varint.form()) {
            case LEB128 -> isSigned(varint) ? "SignedLeb128" : "Leb128";
            case VLQ -> "Vlq";
            case QUIC -> "QuicVarint";
            case BER_LENGTH -> "BerLength";
        };
    }

    /** Whether the bytes themselves are two's complement. */
    static boolean isSigned(Content.Varint varint) {
        return varint.field().encoding().signed() && !varint.zigzag();
    }

    private String noun() {
        return noun(varint);
    }

    private boolean isSigned() {
        return isSigned(varint);
    }

    private CodeBlock byteAt(String index) {
        return EitherPlace.at(scope, index).load(Window.BYTE).code();
    }

    /** Short ones are the most common, and a loop costs more to enter than they do to read. */
    private String scanner() {
        CodeBlock body = switch (varint.form()) {
            case LEB128, VLQ -> Template.of("""
                    if (at == limit || $1L >= 0) {
                        return 1;
                    }
                    if (most > 1 && (at + 1 == limit || $2L >= 0)) {
                        return 2;
                    }
                    for (int size = 3; size <= most; size++) {
                        if (size > limit - at || $3L >= 0) {
                            return size;
                        }
                    }
                    return -1;
                    """, byteAt("at"), byteAt("at + 1"), byteAt("at + size - 1"));
            case QUIC -> Template.of("""
                    int size = at == limit ? 1 : 1 << (($L & 0xFF) >>> 6);
                    return size > most ? -1 : size;
                    """, byteAt("at"));
            case BER_LENGTH -> Template.of("""
                    int first = at == limit ? 0 : $L & 0xFF;
                    int size = first < 0x80 ? 1 : first - 0x7F;
                    return first == 0x80 || size > most ? -1 : size;
                    """, byteAt("at"));
        };
        return scope.define("""
                static int $1L(byte[] bytes, ByteBuffer buffer, int at, int limit, int most) {
                    $2L
                }""", "measure" + noun(), body);
    }

    private String decoder() {
        CodeBlock start = CodeBlock.of(
                switch (varint.form()) {
                    case LEB128, VLQ -> "$L & 0x7F";
                    case QUIC -> "$L & 0x3F";
                    case BER_LENGTH -> "size == 1 ? $L : 0";
                },
                byteAt("at"));
        return scope.define(
                """
                static long $1L(byte[] bytes, ByteBuffer buffer, int at, int size) {
                    long value = $2L;
                    if (size > 1) {
                        $3L
                    }
                    for (int i = 2; i < size; i++) {
                        $4L
                    }
                    return $5L;
                }""",
                "decode" + noun(),
                start,
                addByte("1", "7"),
                addByte("i", "(7 * i)"),
                isSigned() ? "size == 10 ? value : (value << (64 - 7 * size)) >> (64 - 7 * size)" : "value");
    }

    private CodeBlock addByte(String index, String shift) {
        return Calls.statement(
                switch (varint.form()) {
                    case LEB128 -> "value |= ($L & 0x7FL) << " + shift;
                    case VLQ -> "value = (value << 7) | ($L & 0x7F)";
                    case QUIC, BER_LENGTH -> "value = (value << 8) | ($L & 0xFF)";
                },
                byteAt("at + " + index));
    }
}

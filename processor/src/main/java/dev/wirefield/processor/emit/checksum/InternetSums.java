package dev.wirefield.processor.emit.checksum;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.storage.AnyBuffer;
import dev.wirefield.processor.emit.storage.NamedArray;
import dev.wirefield.processor.model.Order;
import dev.wirefield.processor.plan.Window;
import java.util.stream.IntStream;

/** The helpers that add 16-bit words in one's complement. */
public final class InternetSums {
    private static final int LONGEST_UNROLLED = 16;

    private InternetSums() {}

    /** Takes {@code bytes, buffer, from, to}. */
    public static String words(Scope scope) {
        return words(new Summed(scope, false));
    }

    /** Takes the storage, {@code from} and {@code to}. */
    public static String words(Summed summed) {
        return summed.scope()
                .define(
                        """
                        /** The one's complement sum of big-endian words. It adds them in the other order, eight bytes at once, and swaps the result. */
                        static long sumWords($1L, int from, int to) {
                            long sum = 0;
                            int left = (to - from) & 7;
                            for (int at = from; at < to - left; at += 8) {
                                long words = $2L;
                                sum += (words & 0xFFFFFFFFL) + (words >>> 32);
                            }
                            $7L
                            sum += (left & 4) == 0 ? 0 : $3L & 0xFFFFFFFFL;
                            sum += (left & 2) == 0 ? 0 : $4L & 0xFFFF;
                            sum += (left & 1) == 0 ? 0 : $5L & 0xFF;
                            return Character.reverseBytes((char) $6L(sum));
                        }""",
                        summed.parameters(),
                        longAt(summed),
                        load(summed, "to - left", Integer.BYTES),
                        load(summed, "to - (left & 3)", Short.BYTES),
                        summed.at("to - 1").load(Window.BYTE).code(),
                        fold(summed.scope()),
                        toLittleEndian(summed));
    }

    /** JDK 17 does not cancel two swaps in a loop, so a {@code ByteBuffer}'s words are taken as they come. */
    private static boolean takesBufferOrder(Summed summed) {
        return !summed.inArray() && new AnyBuffer(summed.scope()).isPlain();
    }

    private static CodeBlock longAt(Summed summed) {
        return takesBufferOrder(summed)
                ? CodeBlock.of(
                        "bytes != null ? $L : buffer.getLong(at)",
                        load(new Summed(summed.scope(), true), "at", Long.BYTES))
                : load(summed, "at", Long.BYTES);
    }

    private static CodeBlock toLittleEndian(Summed summed) {
        return !takesBufferOrder(summed) ? CodeBlock.of("") : Template.of("""
                if (bytes == null && buffer.order().equals(ByteOrder.BIG_ENDIAN)) {
                    // A shift by a byte is a swap, once the carries are folded in.
                    sum = $L(sum) << 8;
                }
                """, fold(summed.scope()));
    }

    /** The same for an address of a pseudo-header, which is short and has an even size. */
    public static String address(Summed summed) {
        return summed.scope()
                .define(
                        """
                        static long sumAddress($1L, int from, int to) {
                            long sum = 0;
                            for (int at = from; at < to; at += 2) {
                                sum += $2L & 0xFFFF;
                            }
                            return sum;
                        }""",
                        summed.parameters(),
                        summed.at("at")
                                .load(new Window(0, Short.BYTES, Order.BIG))
                                .code());
    }

    /** That sum in an array, with carries left in. The addresses of IPv4 and IPv6 need no loop. */
    public static CodeBlock ofAddress(Scope scope, String array, CodeBlock index, int size) {
        if (size % Integer.BYTES != 0 || size > LONGEST_UNROLLED) {
            return CodeBlock.of("$1L($2L, $3L, $3L + $4L)", address(new Summed(scope, true)), array, index, size);
        }
        CodeBlock sum = IntStream.range(0, size / Integer.BYTES)
                .mapToObj(word -> Template.of(
                        "Integer.toUnsignedLong($L)",
                        new NamedArray(scope, "bytes", "at", 0)
                                .load(new Window(Integer.BYTES * word, Integer.BYTES, Order.BIG))
                                .code()))
                .collect(CodeBlock.joining("$W+ "));
        return CodeBlock.of(
                "$L($L, $L)",
                scope.define("""
                static long $1L(byte[] bytes, int at) {
                    $2L
                }""", "sum" + size + "Bytes", Calls.statement("return $L", sum)),
                array,
                index);
    }

    static String fold(Scope scope) {
        return scope.define("""
                /** Adds the carries back in, down to 16 bits. */
                static long foldCarries(long sum) {
                    int half = (int) ((sum + Long.rotateLeft(sum, 32)) >>> 32);
                    return Integer.toUnsignedLong(half + Integer.rotateLeft(half, 16)) >>> 16;
                }""");
    }

    private static CodeBlock load(Summed summed, String index, int size) {
        return summed.at(index).load(new Window(0, size, Order.LITTLE)).code();
    }
}

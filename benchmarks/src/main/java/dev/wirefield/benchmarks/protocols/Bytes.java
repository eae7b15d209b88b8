package dev.wirefield.benchmarks.protocols;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Access for the hand-written code, so that it is written once for both storages. A contender meets only one
 * subclass, so the JIT leaves just the access and its bounds check.
 */
public abstract class Bytes {
    private static final VarHandle SHORTS = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    public final ByteBuffer buffer;
    /** The same bytes. A row keeps to one order: the JDK's buffers slow down for whoever brings in the other. */
    final ByteBuffer littleEndian;
    /** Null off the heap. */
    public final byte @Nullable [] array;

    private Bytes(ByteBuffer buffer, byte @Nullable [] array) {
        this.buffer = buffer;
        this.littleEndian = buffer.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        this.array = array;
    }

    public abstract int u8(int at);

    public abstract int u16(int at);

    public abstract int i32(int at);

    abstract long littleEndian64(int at);

    abstract String text(int at, int length);

    abstract void put8(int at, int value);

    abstract void put16(int at, int value);

    abstract void put32(int at, int value);

    abstract void putLittleEndian64(int at, long value);

    abstract void put(int at, byte[] values);

    abstract void addTo(CRC32C crc, int at, int length);

    final long u32(int at) {
        return i32(at) & 0xFFFFFFFFL;
    }

    public final byte[] toByteArray() {
        byte[] content = new byte[buffer.capacity()];
        buffer.get(0, content);
        return content;
    }

    public static int intOf(byte[] four) {
        return (int) INTS.get(four, 0);
    }

    /** What hand-written code does about a length or a value that is wrong. */
    public static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException("Malformed message");
        }
    }

    static Bytes inArray(byte[] bytes) {
        return new Bytes(ByteBuffer.wrap(bytes), bytes) {
            @Override
            public int u8(int at) {
                return bytes[at] & 0xFF;
            }

            @Override
            public int u16(int at) {
                return (short) SHORTS.get(bytes, at) & 0xFFFF;
            }

            @Override
            public int i32(int at) {
                return (int) INTS.get(bytes, at);
            }

            @Override
            long littleEndian64(int at) {
                return (long) LONGS.get(bytes, at);
            }

            @Override
            String text(int at, int length) {
                return new String(bytes, at, length, StandardCharsets.UTF_8);
            }

            @Override
            void put8(int at, int value) {
                bytes[at] = (byte) value;
            }

            @Override
            void put16(int at, int value) {
                SHORTS.set(bytes, at, (short) value);
            }

            @Override
            void put32(int at, int value) {
                INTS.set(bytes, at, value);
            }

            @Override
            void putLittleEndian64(int at, long value) {
                LONGS.set(bytes, at, value);
            }

            @Override
            void put(int at, byte[] values) {
                System.arraycopy(values, 0, bytes, at, values.length);
            }

            @Override
            void addTo(CRC32C crc, int at, int length) {
                crc.update(bytes, at, length);
            }
        };
    }

    static Bytes inDirectBuffer(byte[] content) {
        return new Bytes(ByteBuffer.allocateDirect(content.length).put(0, content), null) {
            @Override
            public int u8(int at) {
                return buffer.get(at) & 0xFF;
            }

            @Override
            public int u16(int at) {
                return buffer.getShort(at) & 0xFFFF;
            }

            @Override
            public int i32(int at) {
                return buffer.getInt(at);
            }

            @Override
            long littleEndian64(int at) {
                return littleEndian.getLong(at);
            }

            @Override
            String text(int at, int length) {
                byte[] text = new byte[length];
                buffer.get(at, text);
                return new String(text, StandardCharsets.UTF_8);
            }

            @Override
            void put8(int at, int value) {
                buffer.put(at, (byte) value);
            }

            @Override
            void put16(int at, int value) {
                buffer.putShort(at, (short) value);
            }

            @Override
            void put32(int at, int value) {
                buffer.putInt(at, value);
            }

            @Override
            void putLittleEndian64(int at, long value) {
                littleEndian.putLong(at, value);
            }

            @Override
            void put(int at, byte[] values) {
                buffer.put(at, values);
            }

            @Override
            void addTo(CRC32C crc, int at, int length) {
                crc.update(littleEndian.limit(at + length).position(at));
                littleEndian.clear();
            }
        };
    }
}

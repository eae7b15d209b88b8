package com.acme.wire;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompletionTest {
    /** The message at offset 3, where no word is aligned, between zeros. */
    private static final byte[] WIRE = HexFormat.of()
            .parseHex("000000" + "05123456" + "0807060504030201" + "fe80000000000000" + "0000000000000007"
                    + "0a0b0c0d" + "00");

    @Test
    void writesNativeMemory() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment segment = arena.allocate(WIRE.length);

            CompletionAccessor completion = CompletionAccessor.wrap(segment, 3L);
            fill(completion);

            assertArrayEquals(WIRE, segment.toArray(JAVA_BYTE));
        }
    }

    @Test
    void writesTheHeap() {
        byte[] bytes = new byte[WIRE.length];

        fill(CompletionAccessor.wrap(MemorySegment.ofArray(bytes), 3L));

        assertArrayEquals(WIRE, bytes);
    }

    @Test
    void writesAMappedFile(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("ring"), new byte[WIRE.length]);

        try (Arena arena = Arena.ofConfined();
                FileChannel channel = FileChannel.open(file, READ, WRITE)) {
            fill(CompletionAccessor.wrap(channel.map(MapMode.READ_WRITE, 0, WIRE.length, arena), 3L));
        }

        assertArrayEquals(WIRE, Files.readAllBytes(file));
    }

    @Test
    void readsAReadOnlyMapping(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("ring"), WIRE);

        try (Arena arena = Arena.ofConfined();
                FileChannel channel = FileChannel.open(file, READ)) {
            MemorySegment segment = channel.map(MapMode.READ_ONLY, 0, WIRE.length, arena);

            assertEquals(0x123456, CompletionFields.queuePair(segment, 3L));
            assertEquals(0x0102030405060708L, CompletionAccessor.wrap(segment, 3L).requestId());
            assertEquals(7, CompletionAccessor.wrap(segment, 3L).source().interfaceId());
        }
    }

    @Test
    void aNestedViewEndsWithItsArena() {
        Completion completion;
        try (Arena arena = Arena.ofConfined()) {
            completion = CompletionAccessor.wrap(arena.allocate(CompletionAccessor.SIZE));
        }

        assertThrows(IllegalStateException.class, () -> completion.source().interfaceId());
    }

    private static void fill(CompletionAccessor completion) {
        completion.setStatus(5).setQueuePair(0x123456).setRequestId(0x0102030405060708L);
        completion.source().setSubnetPrefix(0xFE80L << 48).setInterfaceId(7);
        completion.setImmediate(new byte[] {10, 11, 12, 13});
    }
}

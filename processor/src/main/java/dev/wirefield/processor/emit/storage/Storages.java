package dev.wirefield.processor.emit.storage;

import dev.wirefield.processor.model.Layout;
import java.util.List;

/** The storages that there are. */
public final class Storages {
    public static final Storage ARRAY = new ArrayStorage();
    private static final Storage BUFFER = new BufferStorage();
    private static final Storage SEGMENT = new SegmentStorage();

    private Storages() {}

    public static List<Storage> of(Layout layout) {
        return layout.takesSegments() ? List.of(ARRAY, BUFFER, SEGMENT) : List.of(ARRAY, BUFFER);
    }
}

package dev.wirefield.processor.emit.roundtrip;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.processor.model.TestSuite;
import dev.wirefield.processor.model.TypeRef;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class EngineSourceTest {
    private static final TypeRef TRIGGER = new TypeRef("wire", List.of("Wire"), false);

    @Test
    void theEngineNeedsOnlyJavaBase() {
        Set<String> modules = engine(false)
                .lines()
                .filter(line -> line.startsWith("import "))
                .map(line -> line.substring("import ".length(), line.length() - 1))
                .map(type -> Class.forName(Object.class.getModule(), type) == null ? type : "java.base")
                .collect(toSet());

        assertEquals(Set.of("java.base"), modules);
    }

    @Test
    void segmentsAreThereOnlyWhereTheSourceLevelHasThem() {
        assertFalse(engine(false).contains("MemorySegment"));
        assertTrue(engine(true).contains("import java.lang.foreign.MemorySegment;"));
    }

    private static String engine(boolean segments) {
        return RoundTripSources.of(new TestSuite(TRIGGER, List.of(), segments), name -> false)
                .get(0)
                .text();
    }
}

package dev.wirefield.processor.emit.roundtrip;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wirefield.processor.model.Order;
import dev.wirefield.processor.model.Run;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitListTest {
    @ParameterizedTest
    @CsvSource({
        "BIG, 344, 5, 43[7:3]",
        "BIG, 7, 1, 0[0]",
        "BIG, 72, 24, 9..11",
        "BIG, 4, 32, 0[3:0] 1..3 4[7:4]",
        "LITTLE, 0, 1, 0[0]",
        "LITTLE, 8, 8, 1",
        "LITTLE, 3, 64, 8[2:0] 7..1 0[7:3]"
    })
    void listsTheMostSignificantBitFirst(Order order, int start, int length, String expected) {
        assertEquals(expected, BitList.of(List.of(new Run(order, start, length))));
    }
}

package com.acme.wire;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TimingTest {
    @Test
    void writesInPlace() {
        byte[] bytes = new byte[4];

        TimingAccessor timing = TimingAccessor.wrap(bytes); // a live view, no copy
        timing.setSequence(489).setTimeout(20).setUrgent(true);
        int timeout = TimingFields.timeout(bytes, 0);       // the same bits, with no object

        assertEquals(20, timeout);
        assertArrayEquals(new byte[] {0x00, 0x01, (byte) 0xE9, (byte) 0xA1}, bytes);
    }
}

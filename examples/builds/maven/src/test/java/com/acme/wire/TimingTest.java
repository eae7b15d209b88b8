package com.acme.wire;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;

class TimingTest {
    @Test
    void writesInPlace() {
        byte[] bytes = new byte[4];

        TimingAccessor.wrap(bytes).setSequence(489).setTimeout(20).setUrgent(true);

        assertArrayEquals(new byte[] {0x00, 0x01, (byte) 0xE9, (byte) 0xA1}, bytes);
    }
}

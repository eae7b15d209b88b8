package dev.wirefield.messages.cm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServiceIdsTest {
    @Test
    void holdsAProtocolAndAPort() {
        assertEquals(0x0106_C350L, ServiceIds.ofIp(6, 50000));
        assertEquals(17, ServiceIds.protocol(0x0111_C350L));
        assertEquals(50000, ServiceIds.port(0x0111_C350L));
        assertThrows(IllegalArgumentException.class, () -> ServiceIds.ofIp(6, 65536));
        assertThrows(IllegalArgumentException.class, () -> ServiceIds.ofIp(256, 1));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 0x0206_0001L, 0x1_0106_0001L, 0x8000_0000_0106_0001L})
    void anotherPrefixNamesNoPort(long serviceId) {
        assertFalse(ServiceIds.isIp(serviceId));
        assertThrows(IllegalArgumentException.class, () -> ServiceIds.port(serviceId));
    }
}

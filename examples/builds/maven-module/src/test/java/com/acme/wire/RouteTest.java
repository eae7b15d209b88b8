package com.acme.wire;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wirefield.messages.network.GidAccessor;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class RouteTest {
    @Test
    void runsInANamedModule() {
        assertEquals("com.acme.wire", RouteAccessor.class.getModule().getName());
    }

    @Test
    void takesALombokValue() {
        Route planned = PlannedRoute.builder()
                .hopLimit(64)
                .queuePair(0x123456)
                .destination(GidAccessor.allocate().setSubnetPrefix(0xFE80L << 48).setInterfaceId(7))
                .build();

        byte[] bytes = RouteAccessor.allocate().setAll(planned).toByteArray();

        assertEquals("40123456" + "fe80000000000000" + "0000000000000007", HexFormat.of().formatHex(bytes));
    }
}

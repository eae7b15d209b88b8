package dev.wirefield.messages.network;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wirefield.messages.link.LinkLayer;
import java.util.HexFormat;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GrhAreasTest {
    private static final String IPV4 = "45000134000040004011b5b5c0000201c0000202";
    private static final String SGID = "fe800000000000000000000000000001";
    private static final String DGID = "fe800000000000000000000000000002";

    @ParameterizedTest
    @ValueSource(strings = {"00", "66", "ff"})
    void findsIpv4WhateverLiesBeforeIt(String filler) {
        GrhAreaAccessor area = area(filler.repeat(20) + IPV4);

        assertEquals(OptionalInt.of(4), GrhAreas.headerVersion(area));
        assertEquals(NetworkType.ROCE_V2_IPV4, GrhAreas.networkType(area, LinkLayer.ETHERNET));
        assertEquals("::ffff:192.0.2.1", Gids.format(GrhAreas.sourceGid(area, NetworkType.ROCE_V2_IPV4)));
        assertEquals("::ffff:192.0.2.2", Gids.format(GrhAreas.destinationGid(area, NetworkType.ROCE_V2_IPV4)));
    }

    @ParameterizedTest
    @CsvSource({
        "11, ETHERNET, ROCE_V2_IPV6",
        "1b, ETHERNET, ROCE_V1",
        "1b, INFINIBAND, INFINIBAND",
        "11, INFINIBAND, INFINIBAND"
    })
    void thePortAndTheNextHeaderTellTheOtherNetworksApart(String nextHeader, LinkLayer port, NetworkType network) {
        GrhAreaAccessor area = area("600000000118" + nextHeader + "40" + SGID + DGID);

        assertEquals(OptionalInt.of(6), GrhAreas.headerVersion(area));
        assertEquals(network, GrhAreas.networkType(area, port));
        assertEquals("fe80::1", Gids.format(GrhAreas.sourceGid(area, network)));
        assertEquals("fe80::2", Gids.format(GrhAreas.destinationGid(area, network)));
    }

    @ParameterizedTest
    @CsvSource({
        "60, 45000134000040004011b5b4c0000201c0000202, 6",
        "00, 45000134000040004011b5b4c0000201c0000202, 4",
        "60, 55000134000040004011a5b5c0000201c0000202, 4",
        "60, 46000134000040004011b4b5c0000201c0000202, 6"
    })
    void theChecksumDecidesOnlyWhenBothReadingsArePossible(String first, String tail, int version) {
        assertEquals(OptionalInt.of(version), GrhAreas.headerVersion(area(first + "00".repeat(19) + tail)));
    }

    @Test
    void anAreaWithNeitherHeaderIsReported() {
        GrhAreaAccessor area = GrhAreaAccessor.allocate();

        assertEquals(OptionalInt.empty(), GrhAreas.headerVersion(area));
        assertThrows(IllegalArgumentException.class, () -> GrhAreas.networkType(area, LinkLayer.ETHERNET));
    }

    private static GrhAreaAccessor area(String hex) {
        return GrhAreaAccessor.wrap(HexFormat.of().parseHex(hex));
    }
}

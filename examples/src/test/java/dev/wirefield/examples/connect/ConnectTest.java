package dev.wirefield.examples.connect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class ConnectTest {
    @Test
    void buildsTheBytesOfARequest() {
        byte[] mad = Connect.request();

        assertEquals("01070203", HexFormat.of().formatHex(mad, 0, 4));
        assertEquals(
                "000000a1" + "0003e807" + "ffff5000" + "00070012",
                HexFormat.of().formatHex(mad, 24 + 40, 24 + 56));
        assertEquals("5746280008010000", HexFormat.of().formatHex(mad, 24 + 140, 24 + 148));
    }

    @Test
    void printsTheRequestDecoded() {
        String text = Connect.describe(Connect.request());

        assertTrue(
                text.startsWith("MadHeader[baseVersion=1, mgmtClass=COMMUNICATION, classVersion=2, method=SEND"), text);
        assertTrue(text.matches("(?s).* remoteCmResponseTimeout +20 .* pathPacketPayloadMtu +MTU_4096 .*"), text);
        assertTrue(
                text.endsWith("Hello[magic=0x5746, version=2, readOnly=true, queueDepth=128, maxTransfer=65536]\n"),
                text);
    }
}

package dev.wirefield.messages.cm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.messages.mad.MadAccessor;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class DisconnectsTest {
    private static final String DREQ =
            "01070203 00000000 0102030405060708 00150000 00000000 aaaaaaaa bbbbbbbb cdcdcd00";
    private static final String DREP = "01070203 00000000 0102030405060708 00160000 00000000 bbbbbbbb aaaaaaaa";

    @Test
    void writesARequestOverWhateverWasThere() {
        MadAccessor mad = mad("ff".repeat(256));

        CmDreqAccessor request = Disconnects.writeRequest(mad, 0x0102030405060708L, 0xAAAAAAAA, 0xBBBBBBBB, 0xCDCDCD);
        assertEquals(mad(DREQ), mad);

        request.setPrivateData(new byte[] {0x77});
        assertEquals(mad(DREQ + "77"), mad);
    }

    @Test
    void theReplySwapsTheIdsAndDropsThePrivateData() {
        MadAccessor request = mad(DREQ + "77");
        MadAccessor reply = mad("ff".repeat(256));

        Disconnects.writeReply(reply, request);
        assertEquals(mad(DREP), reply);
        assertEquals(mad(DREQ + "77"), request);

        Disconnects.writeReply(request, request);
        assertEquals(mad(DREP), request);
    }

    @Test
    void aRefusalWritesNothing() {
        MadAccessor mad = mad(DREQ);
        MadAccessor portInfo = mad(DREQ.replace("01070203", "01010101"));

        assertThrows(IllegalArgumentException.class, () -> Disconnects.writeRequest(mad, 1, 2, 3, 0x1000000));
        assertThrows(IllegalArgumentException.class, () -> Disconnects.writeReply(mad, mad(DREP)));
        assertThrows(IllegalArgumentException.class, () -> Disconnects.writeReply(mad, portInfo));
        assertThrows(IllegalArgumentException.class, () -> CmMads.start(mad, 0x10000, 1));
        assertEquals(mad(DREQ), mad);
    }

    @Test
    void onlyARequestForAnotherQueuePairGoesUnanswered() {
        CmDreq request = CmDreqAccessor.allocate().setRemoteQpnEecn(5);

        assertTrue(Disconnects.shouldReply(request, OptionalInt.of(5)));
        assertTrue(Disconnects.shouldReply(request, OptionalInt.empty()));
        assertFalse(Disconnects.shouldReply(request, OptionalInt.of(6)));
    }

    private static MadAccessor mad(String hex) {
        return MadAccessor.wrap(Arrays.copyOf(HexFormat.of().parseHex(hex.replace(" ", "")), 256));
    }
}

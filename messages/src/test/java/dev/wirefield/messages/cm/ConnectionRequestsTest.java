package dev.wirefield.messages.cm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ConnectionRequestsTest {
    @ParameterizedTest
    @CsvSource({"RC, 0xF9, 0xFF, RC", "UC, 0xFB, 0xFF, UC", "XRC_INITIATOR, 0xFF, 0xF9, XRC_TARGET"})
    void writesTheSendersTypeAndReadsTheReceivers(QpType sender, int byte43, int byte51, QpType receiver) {
        byte[] bytes = new byte[232];
        Arrays.fill(bytes, (byte) 0xFF);
        byte[] expected = bytes.clone();
        expected[43] = (byte) byte43;
        expected[51] = (byte) byte51;

        CmReqAccessor request = ConnectionRequests.setQpType(CmReqAccessor.wrap(bytes), sender);

        assertArrayEquals(expected, bytes);
        assertEquals(Optional.of(receiver), ConnectionRequests.qpType(request));
    }

    @ParameterizedTest
    @EnumSource(names = {"UD", "XRC_TARGET"})
    void refusesATypeThatCannotAsk(QpType type) {
        CmReqAccessor request = CmReqAccessor.allocate().setTransportServiceType(TransportServiceType.UC);
        byte[] before = request.toByteArray();

        assertThrows(IllegalArgumentException.class, () -> ConnectionRequests.setQpType(request, type));
        assertArrayEquals(before, request.toByteArray());
    }

    @ParameterizedTest
    @CsvSource({"RD, 0", "RD, 1", "EXTENDED, 0", "EXTENDED, 2", "EXTENDED, 7"})
    void anInvalidTypeReadsAsNone(TransportServiceType transport, int extended) {
        CmReq request =
                CmReqAccessor.allocate().setTransportServiceType(transport).setExtendedTransportType(extended);

        assertEquals(Optional.empty(), ConnectionRequests.qpType(request));
    }
}

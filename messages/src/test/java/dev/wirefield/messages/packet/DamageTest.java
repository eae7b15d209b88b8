package dev.wirefield.messages.packet;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DamageTest {
    @ParameterizedTest
    @EnumSource
    void everyCutIsEmptyOrMalformed(Carrier carrier) {
        samples(carrier).forEach(packet -> Damage.cutEverywhere(packet, carrier::tryParse));
    }

    @ParameterizedTest
    @EnumSource
    void corruptionGivesOnlyTheDocumentedOutcomes(Carrier carrier) {
        samples(carrier).forEach(packet -> Damage.corrupt(packet, carrier::tryParse, 150));
    }

    private static List<byte[]> samples(Carrier carrier) {
        return List.of(
                carrier.packet(0x04, 0),
                carrier.packet(0x11, 4),
                carrier.packet(0x4B, 37),
                carrier.mad(0x07, 0x10),
                carrier.mad(0x03, 0x35),
                carrier.mad(0x81, 0x15));
    }
}

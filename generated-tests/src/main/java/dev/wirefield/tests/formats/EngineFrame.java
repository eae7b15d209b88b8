package dev.wirefield.tests.formats;

import dev.wirefield.Endian;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Numbering;
import dev.wirefield.Reserved;
import dev.wirefield.Scaled;
import dev.wirefield.Signed;

/**
 * The data of an invented CAN frame that mixes Intel ({@code @1}) and Motorola ({@code @0}) signals. Each comment has
 * the signal as a DBC file gives it: {@code start|length@order sign (factor,offset)}.
 */
// spotless:off
@Message(size = 8, order = Endian.LITTLE)
@Reserved(offset = 0, bits = "43:41")
@Example(hex = "44 2F 82 E0 C9 C1 22 92",
        values = {"engineSpeed=1512.5", "coolant=90", "torque=-250", "gear=4", "braking=true", "running=true",
            "roadSpeed=88.5", "counter=12"})
public interface EngineFrame {
    /** Revolutions a minute: {@code 0|16@1+ (0.125,0)}. */
    @Field(offset = 0, bits = "15:0") @Scaled(factor = 0.125) double engineSpeed();
    /** Degrees Celsius: {@code 16|8@1+ (1,-40)}. */
    @Field(offset = 0, bits = "23:16") @Scaled(bias = -40) int coolant();
    /** Newton metres: {@code 31|12@0- (0.5,0)}. */
    @Field(offset = 3, bits = "0:11", order = Endian.BIG, numbering = Numbering.MSB0)
    @Signed @Scaled(factor = 0.5) double torque();
    /** The brake pedal is down: {@code 32|1@1+}. */
    @Field(offset = 0, bits = "32") boolean braking();
    /** The gear engaged: {@code 33|3@1+}. */
    @Field(offset = 0, bits = "35:33") int gear();
    /** The engine is running: {@code 40|1@1+}. */
    @Field(offset = 0, bits = "40") boolean running();
    /** Counts frames: {@code 44|4@1+}. */
    @Field(offset = 0, bits = "47:44") int counter();
    /** Kilometres an hour: {@code 55|16@0+ (0.01,0)}. */
    @Field(offset = 6, word = 16, order = Endian.BIG) @Scaled(divisor = 100) double roadSpeed();
}
// spotless:on

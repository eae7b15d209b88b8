package dev.wirefield.tests.formats;

import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Hex;
import dev.wirefield.Message;
import dev.wirefield.Numbering;
import dev.wirefield.Reserved;
import dev.wirefield.Scaled;
import dev.wirefield.Signed;

/** An AIS position report, message 1, 2 or 3 of ITU-R M.1371, once its six-bit characters are packed into bytes. */
// spotless:off
@Message(size = 21, numbering = Numbering.MSB0)
@Reserved(offset = 0, bits = "145-147")
@Example(hex = "04 57 4A 67 00 3E C7 BD CF B2 80 15 A1 1C 08 93 6E 54 89 4A 07",
        values = {"type=1", "repeats=0", "mmsi=366123456", "status=0", "turn=-5", "speed=12.3", "accurate=true",
            "longitude=-122.4", "latitude=37.8", "course=219.5", "heading=220", "second=42", "manoeuvre=1",
            "raim=true", "radio=0x14A07"})
public interface AisPositionReport {
    /** 1, 2 or 3. */
    @Field(offset = 0, bits = "0-5") int type();
    /** How often the message has been relayed. */
    @Field(offset = 0, bits = "6-7") int repeats();
    /** The ship's identity. */
    @Field(offset = 0, bits = "8-37") int mmsi();
    /** Under way, at anchor, moored and so on. */
    @Field(offset = 0, bits = "38-41") int status();
    /** 4.733 times the root of the degrees turned a minute, negative to port; -128 if unknown. */
    @Field(offset = 0, bits = "42-49") @Signed int turn();
    /** Knots over ground; 102.3 if unknown. */
    @Field(offset = 0, bits = "50-59") @Scaled(divisor = 10) double speed();
    /** The position is good to 10 metres. */
    @Field(offset = 0, bits = "60") boolean accurate();
    /** Degrees east; 181 if unknown. */
    @Field(offset = 0, bits = "61-88") @Signed @Scaled(divisor = 600_000) double longitude();
    /** Degrees north; 91 if unknown. */
    @Field(offset = 0, bits = "89-115") @Signed @Scaled(divisor = 600_000) double latitude();
    /** Degrees over ground; 360 if unknown. */
    @Field(offset = 0, bits = "116-127") @Scaled(divisor = 10) double course();
    /** Where the bow points, in degrees; 511 if unknown. */
    @Field(offset = 0, bits = "128-136") int heading();
    /** The UTC second of the fix; 60 and above if unknown. */
    @Field(offset = 0, bits = "137-142") int second();
    /** 2 in a special manoeuvre, 1 otherwise; 0 if unknown. */
    @Field(offset = 0, bits = "143-144") int manoeuvre();
    /** The receiver monitors its own integrity. */
    @Field(offset = 0, bits = "148") boolean raim();
    /** The state of the radio's slot scheduling. */
    @Field(offset = 0, bits = "149-167") @Hex int radio();

    /** Whether the ship knows where it is. */
    default boolean hasPosition() { return Math.abs(longitude()) <= 180 && Math.abs(latitude()) <= 90; }
}
// spotless:on

package dev.wirefield.messages.link;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** A link's or a path's rate. The constants are in order of speed, which the codes are not. */
// spotless:off
public enum Rate {
    /** Whatever the port's current rate is. */
    @Code(0) PORT_CURRENT,
    /** 2.5 Gb/s. */
    @Code(2) GBPS_2_5,
    /** 5 Gb/s. */
    @Code(5) GBPS_5,
    /** 10 Gb/s. */
    @Code(3) GBPS_10,
    /** 14 Gb/s. */
    @Code(11) GBPS_14,
    /** 20 Gb/s. */
    @Code(6) GBPS_20,
    /** 25 Gb/s. */
    @Code(15) GBPS_25,
    /** 28 Gb/s. */
    @Code(19) GBPS_28,
    /** 30 Gb/s. */
    @Code(4) GBPS_30,
    /** 40 Gb/s. */
    @Code(7) GBPS_40,
    /** 50 Gb/s. */
    @Code(20) GBPS_50,
    /** 56 Gb/s. */
    @Code(12) GBPS_56,
    /** 60 Gb/s. */
    @Code(8) GBPS_60,
    /** 80 Gb/s. */
    @Code(9) GBPS_80,
    /** 100 Gb/s. */
    @Code(16) GBPS_100,
    /** 112 Gb/s. */
    @Code(13) GBPS_112,
    /** 120 Gb/s. */
    @Code(10) GBPS_120,
    /** 168 Gb/s. */
    @Code(14) GBPS_168,
    /** 200 Gb/s. */
    @Code(17) GBPS_200,
    /** 300 Gb/s. */
    @Code(18) GBPS_300,
    /** 400 Gb/s. */
    @Code(21) GBPS_400,
    /** 600 Gb/s. */
    @Code(22) GBPS_600,
    /** 800 Gb/s. */
    @Code(23) GBPS_800,
    /** 1200 Gb/s. */
    @Code(24) GBPS_1200,
    /** Any other code. The field's raw getter gives the number. */
    @Unknown UNKNOWN
}
// spotless:on

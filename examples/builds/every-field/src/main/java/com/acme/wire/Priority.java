package com.acme.wire;

import dev.wirefield.Code;
import dev.wirefield.Unknown;

/** Declared in neither the order of its names nor that of its codes. */
public enum Priority {
    @Code(9) IMMEDIATE,
    @Unknown OTHER,
    @Code(0) IDLE,
    @Code(4) BULK
}

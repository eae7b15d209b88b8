package com.acme.wire;

import dev.wirefield.RoundTripTests;
import dev.wirefield.messages.network.Gid;

@RoundTripTests({Completion.class, Gid.class})
class WireTests {}

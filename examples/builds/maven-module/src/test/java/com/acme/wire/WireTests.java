package com.acme.wire;

import dev.wirefield.RoundTripTests;

@RoundTripTests(Route.class)
class WireTests {}

package com.acme.wire;

import dev.wirefield.RoundTripTests;

@RoundTripTests(packages = "com.acme.wire")
class WireTests {}

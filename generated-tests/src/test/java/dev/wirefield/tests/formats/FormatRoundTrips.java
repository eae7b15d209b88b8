package dev.wirefield.tests.formats;

import dev.wirefield.RoundTripTests;

@RoundTripTests(packages = "dev.wirefield.tests.formats")
class FormatRoundTrips {}

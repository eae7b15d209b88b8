package com.acme.wire;

import dev.wirefield.messages.network.Gid;
import lombok.Builder;
import lombok.Value;
import lombok.experimental.Accessors;

/** Lombok writes the getters that the layout declares, so {@code setAll} can take this class. */
@Value
@Builder
@Accessors(fluent = true)
class PlannedRoute implements Route {
    int hopLimit;
    int queuePair;
    Gid destination;
}

package dev.wirefield.messages.cm;

import dev.wirefield.messages.internal.IpServiceId;
import dev.wirefield.messages.internal.IpServiceIdAccessor;
import java.nio.ByteBuffer;

/** The service ids by which RDMA CM connects to an IP port. A {@link CmReq} for one carries a {@link CmIpHeader}. */
public final class ServiceIds {
    private ServiceIds() {}

    /**
     * Returns the service id of a port; {@code protocol} is 6 for TCP's ports and 17 for UDP's.
     *
     * @throws IllegalArgumentException if the protocol has more than 8 bits, or the port more than 16
     */
    public static long ofIp(int protocol, int port) {
        IpServiceIdAccessor id =
                IpServiceIdAccessor.allocate().setProtocolExact(protocol).setPortExact(port);
        return ByteBuffer.wrap(id.toByteArray()).getLong();
    }

    /** Returns whether the service id names an IP port. */
    public static boolean isIp(long serviceId) {
        return parts(serviceId).hasValidConstants();
    }

    /**
     * Returns the IP protocol in a service id.
     *
     * @throws IllegalArgumentException if the id does not name an IP port
     */
    public static int protocol(long serviceId) {
        return ipParts(serviceId).protocol();
    }

    /**
     * Returns the port in a service id.
     *
     * @throws IllegalArgumentException if the id does not name an IP port
     */
    public static int port(long serviceId) {
        return ipParts(serviceId).port();
    }

    private static IpServiceId ipParts(long serviceId) {
        if (!isIp(serviceId)) {
            throw new IllegalArgumentException(
                    "Service id 0x" + Long.toHexString(serviceId) + " does not name an IP port");
        }
        return parts(serviceId);
    }

    private static IpServiceIdAccessor parts(long serviceId) {
        return IpServiceIdAccessor.wrap(ByteBuffer.allocate(Long.BYTES).putLong(0, serviceId));
    }
}

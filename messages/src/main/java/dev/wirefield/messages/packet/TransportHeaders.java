package dev.wirefield.messages.packet;

import dev.wirefield.messages.transport.BthAccessor;
import dev.wirefield.messages.transport.Opcode;
import java.util.stream.IntStream;

/** The BTH and the extension headers that each opcode puts after it. */
final class TransportHeaders {
    // An opcode is a transport's base plus an operation.
    private static final int OPERATIONS = 0x20;
    private static final int RD = 0x40;
    private static final int UD = 0x60;
    private static final int CONGESTION = 0x80;
    private static final int XRC = 0xA0;
    private static final int FIRST_RESPONSE = 0x0D;
    private static final int LAST_RESPONSE = 0x12;

    private static final HeaderChain[] BY_OPCODE =
            IntStream.range(0, 256).mapToObj(TransportHeaders::chain).toArray(HeaderChain[]::new);

    private TransportHeaders() {}

    static HeaderChain of(int opcode) {
        return BY_OPCODE[opcode];
    }

    private static HeaderChain chain(int opcode) {
        HeaderChain bth = HeaderChain.of(Header.BTH);
        int operation = opcode % OPERATIONS;
        int transport = opcode - operation;
        if (transport == CONGESTION
                || BthAccessor.allocate().setOpcodeRaw(opcode).opcode() == Opcode.UNKNOWN) {
            return bth;
        }
        boolean isResponse = operation >= FIRST_RESPONSE && operation <= LAST_RESPONSE;
        return bth.then(ofTransport(transport, isResponse)).then(ofOperation(operation));
    }

    private static HeaderChain ofTransport(int transport, boolean isResponse) {
        return switch (transport) {
            case RD ->
                isResponse
                        ? HeaderChain.of(Header.RDETH)
                        : HeaderChain.of(Header.RDETH).then(Header.DETH);
            case UD -> HeaderChain.of(Header.DETH);
            case XRC -> isResponse ? HeaderChain.EMPTY : HeaderChain.of(Header.XRCETH);
            default -> HeaderChain.EMPTY;
        };
    }

    private static HeaderChain ofOperation(int operation) {
        // RC's base is 0, so its opcodes name the operations of every transport.
        return switch (BthAccessor.allocate().setOpcodeRaw(operation).opcode()) {
            case RC_SEND_LAST_WITH_IMMEDIATE, RC_SEND_ONLY_WITH_IMMEDIATE, RC_RDMA_WRITE_LAST_WITH_IMMEDIATE ->
                HeaderChain.of(Header.IMM_DT);
            case RC_RDMA_WRITE_FIRST, RC_RDMA_WRITE_ONLY, RC_RDMA_READ_REQUEST -> HeaderChain.of(Header.RETH);
            case RC_RDMA_WRITE_ONLY_WITH_IMMEDIATE ->
                HeaderChain.of(Header.RETH).then(Header.IMM_DT);
            case RC_RDMA_READ_RESPONSE_FIRST, RC_RDMA_READ_RESPONSE_LAST, RC_RDMA_READ_RESPONSE_ONLY, RC_ACKNOWLEDGE ->
                HeaderChain.of(Header.AETH);
            case RC_ATOMIC_ACKNOWLEDGE -> HeaderChain.of(Header.AETH).then(Header.ATOMIC_ACK_ETH);
            case RC_COMPARE_SWAP, RC_FETCH_ADD -> HeaderChain.of(Header.ATOMIC_ETH);
            case RC_SEND_LAST_WITH_INVALIDATE, RC_SEND_ONLY_WITH_INVALIDATE -> HeaderChain.of(Header.IETH);
            default -> HeaderChain.EMPTY;
        };
    }
}

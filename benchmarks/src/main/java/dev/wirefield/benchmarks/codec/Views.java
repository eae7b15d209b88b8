package dev.wirefield.benchmarks.codec;

import dev.wirefield.messages.cm.CmReqAccessor;
import dev.wirefield.messages.transport.BthAccessor;
import java.nio.ByteBuffer;

/** Wraps one storage. A JVM measures only one implementation, so the JIT sees through this interface. */
public interface Views {
    BthAccessor bth(int offset);

    CmReqAccessor cmReq(int offset);

    /** Gives each CM REQ as a copy, in one array that is used again and again. For reading only. */
    default Views copying() {
        Views original = this;
        CmReqAccessor copy = CmReqAccessor.allocate();
        return new Views() {
            @Override
            public BthAccessor bth(int offset) {
                return original.bth(offset);
            }

            @Override
            public CmReqAccessor cmReq(int offset) {
                return copy.copyFrom(original.cmReq(offset));
            }
        };
    }

    static Views over(byte[] bytes) {
        return new Views() {
            @Override
            public BthAccessor bth(int offset) {
                return BthAccessor.wrap(bytes, offset);
            }

            @Override
            public CmReqAccessor cmReq(int offset) {
                return CmReqAccessor.wrap(bytes, offset);
            }
        };
    }

    static Views over(ByteBuffer buffer) {
        return new Views() {
            @Override
            public BthAccessor bth(int offset) {
                return BthAccessor.wrap(buffer, offset);
            }

            @Override
            public CmReqAccessor cmReq(int offset) {
                return CmReqAccessor.wrap(buffer, offset);
            }
        };
    }
}

package dev.wirefield.benchmarks.codec;

import dev.wirefield.messages.cm.CmReqAccessor;
import dev.wirefield.messages.transport.BthAccessor;
import java.nio.ByteBuffer;

/** Wraps one storage. A JVM measures only one implementation, so the JIT sees through this interface. */
public interface Views {
    BthAccessor bth(int offset);

    CmReqAccessor cmReq(int offset);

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

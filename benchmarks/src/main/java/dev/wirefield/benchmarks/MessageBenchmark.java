package dev.wirefield.benchmarks;

import dev.wirefield.benchmarks.codec.BthValues;
import dev.wirefield.benchmarks.codec.CmReqValues;
import dev.wirefield.benchmarks.codec.Reader;
import dev.wirefield.benchmarks.codec.ViewCodec;
import dev.wirefield.benchmarks.codec.Views;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Reads and writes {@link Samples#COUNT} messages a call. No benchmark is inlined into JMH's own loop, which HotSpot
 * parses twice, so that a contender has the inlining budget that it would have in an application. Each workload
 * has a loop of its own: a shared one would put another call into what is timed.
 */
@State(Scope.Thread)
@OperationsPerInvocation(Samples.COUNT)
public abstract class MessageBenchmark {
    @Param("VIEW")
    public Contender contender = Contender.VIEW;

    @Param("array")
    public String storage = "array";

    /** Whether the measured code has seen heap buffers as well as direct ones. */
    @Param("false")
    public boolean bothBuffers;

    private final byte[] bytes = Samples.bytes(1);
    final BthValues[] bths = Samples.bths(bytes, Contender.KAITAI.over(Backing.of("array", bytes)));
    final CmReqValues[] cmReqs = Samples.cmReqs(bytes, Contender.KAITAI.over(Backing.of("array", bytes)));
    Views views = Views.over(bytes);
    Reader reader = new ViewCodec(views);

    abstract void addAccessors(OtherUses uses);

    @Setup
    public void setUp() {
        OtherUses uses = new OtherUses(bothBuffers);
        if (contender.isOurs()) {
            addAccessors(uses);
        } else if (contender == Contender.HAND && bothBuffers) {
            uses.addHandWritten(bths[0], cmReqs[0]);
        }
        uses.run();
        Backing backing = Backing.of(storage, bytes);
        views = backing.views();
        reader = contender.over(backing);
    }
}

package dev.wirefield.benchmarks;

import dev.wirefield.benchmarks.codec.BthValues;
import dev.wirefield.benchmarks.codec.CmReqValues;
import dev.wirefield.benchmarks.codec.Codec;
import dev.wirefield.benchmarks.codec.Reader;
import dev.wirefield.benchmarks.codec.ViewCodec;
import dev.wirefield.benchmarks.codec.Views;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Reads and writes {@link Samples#COUNT} messages a call. */
@State(Scope.Thread)
@OperationsPerInvocation(Samples.COUNT)
public class MessageBenchmark {
    @Param("VIEW")
    public Contender contender = Contender.VIEW;

    @Param("array")
    public String storage = "array";

    /** Whether the measured accessors have seen every storage, or only unrelated code has. */
    @Param("true")
    public boolean mixed = true;

    private final byte[] bytes = Samples.bytes(1);
    private final BthValues[] bths = Samples.bths(bytes, Contender.KAITAI.over(Backing.of("array", bytes)));
    private final CmReqValues[] cmReqs = Samples.cmReqs(bytes, Contender.KAITAI.over(Backing.of("array", bytes)));
    private Views views = Views.over(bytes);
    private Reader reader = new ViewCodec(views);

    @Setup
    public void setUp() {
        OtherUses.run(bths[0], cmReqs[0], mixed);
        Backing backing = Backing.of(storage, bytes);
        views = backing.views();
        reader = contender.over(backing);
    }

    @Benchmark
    public void readBth() {
        Reader codec = reader;
        for (int i = 0; i < bths.length; i++) {
            codec.read(Samples.bthAt(i), bths[i]);
        }
    }

    @Benchmark
    public void readTwoBth() {
        Codec codec = (Codec) reader;
        for (int i = 0; i < bths.length; i++) {
            codec.readTwo(Samples.bthAt(i), bths[i]);
        }
    }

    @Benchmark
    public void writeBth() {
        Codec codec = (Codec) reader;
        for (int i = 0; i < bths.length; i++) {
            codec.write(Samples.bthAt(i), bths[i]);
        }
    }

    @Benchmark
    public void setAllBth() {
        Views storage = views;
        for (int i = 0; i < bths.length; i++) {
            storage.bth(Samples.bthAt(i)).setAll(bths[i]);
        }
    }

    @Benchmark
    public void readCmReq() {
        Reader codec = reader;
        for (int i = 0; i < cmReqs.length; i++) {
            codec.read(Samples.cmReqAt(i), cmReqs[i]);
        }
    }

    @Benchmark
    public void readTwoCmReq() {
        Codec codec = (Codec) reader;
        for (int i = 0; i < cmReqs.length; i++) {
            codec.readTwo(Samples.cmReqAt(i), cmReqs[i]);
        }
    }

    @Benchmark
    public void writeCmReq() {
        Codec codec = (Codec) reader;
        for (int i = 0; i < cmReqs.length; i++) {
            codec.write(Samples.cmReqAt(i), cmReqs[i]);
        }
    }

    @Benchmark
    public void setAllCmReq() {
        Views storage = views;
        for (int i = 0; i < cmReqs.length; i++) {
            storage.cmReq(Samples.cmReqAt(i)).setAll(cmReqs[i]);
        }
    }
}

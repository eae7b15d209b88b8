package dev.wirefield.benchmarks;

import dev.wirefield.benchmarks.codec.Codec;
import dev.wirefield.benchmarks.codec.Reader;
import dev.wirefield.benchmarks.codec.Views;
import dev.wirefield.messages.cm.CmReqAccessor;
import dev.wirefield.messages.cm.CmReqFields;
import dev.wirefield.messages.network.GidAccessor;
import dev.wirefield.messages.network.GidFields;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;

/** The workloads on a message of 232 bytes, with four nested messages and 92 bytes of private data. */
public class CmReqBenchmark extends MessageBenchmark {
    @Override
    void addAccessors(OtherUses uses) {
        uses.addAccessors(CmReqAccessor.class, CmReqFields.class, cmReqs[0]);
        uses.addAccessors(GidAccessor.class, GidFields.class, cmReqs[0].primaryLocalPortGid());
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void read() {
        Reader codec = reader;
        for (int i = 0; i < cmReqs.length; i++) {
            codec.read(Samples.cmReqAt(i), cmReqs[i]);
        }
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void readTwo() {
        Codec codec = (Codec) reader;
        for (int i = 0; i < cmReqs.length; i++) {
            codec.readTwo(Samples.cmReqAt(i), cmReqs[i]);
        }
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void write() {
        Codec codec = (Codec) reader;
        for (int i = 0; i < cmReqs.length; i++) {
            codec.write(Samples.cmReqAt(i), cmReqs[i]);
        }
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void setAll() {
        Views storage = views;
        for (int i = 0; i < cmReqs.length; i++) {
            storage.cmReq(Samples.cmReqAt(i)).setAll(cmReqs[i]);
        }
    }
}

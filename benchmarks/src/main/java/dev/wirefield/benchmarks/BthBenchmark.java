package dev.wirefield.benchmarks;

import dev.wirefield.benchmarks.codec.Codec;
import dev.wirefield.benchmarks.codec.Reader;
import dev.wirefield.benchmarks.codec.Views;
import dev.wirefield.messages.transport.BthAccessor;
import dev.wirefield.messages.transport.BthFields;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;

/** The workloads on a header of 12 bytes and 11 fields. */
public class BthBenchmark extends MessageBenchmark {
    @Override
    void addAccessors(OtherUses uses) {
        uses.addAccessors(BthAccessor.class, BthFields.class, bths[0]);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void read() {
        Reader codec = reader;
        for (int i = 0; i < bths.length; i++) {
            codec.read(Samples.bthAt(i), bths[i]);
        }
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void readTwo() {
        Codec codec = (Codec) reader;
        for (int i = 0; i < bths.length; i++) {
            codec.readTwo(Samples.bthAt(i), bths[i]);
        }
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void write() {
        Codec codec = (Codec) reader;
        for (int i = 0; i < bths.length; i++) {
            codec.write(Samples.bthAt(i), bths[i]);
        }
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void setAll() {
        Views storage = views;
        for (int i = 0; i < bths.length; i++) {
            storage.bth(Samples.bthAt(i)).setAll(bths[i]);
        }
    }
}

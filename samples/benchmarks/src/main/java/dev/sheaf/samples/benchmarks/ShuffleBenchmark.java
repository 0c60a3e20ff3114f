package dev.sheaf.samples.benchmarks;

import dev.sheaf.Dataset;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** A shuffled epoch of an open dataset, in batches of 256. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the fields up.
public class ShuffleBenchmark {
    private Dataset<?, ?> data;
    private int epoch;

    @Setup
    public void open(Fixture fixture) {
        data = fixture.workload().input().open(fixture.file(".arrow"));
    }

    @Benchmark
    public void reused(Blackhole sink) {
        data.batches(256).shuffle(1, epoch++).reuseBuffers().prefetch(8).forEach(sink::consume);
    }

    @Benchmark
    public void defaults(Blackhole sink) {
        data.batches(256).shuffle(1, epoch++).forEach(sink::consume);
    }
}

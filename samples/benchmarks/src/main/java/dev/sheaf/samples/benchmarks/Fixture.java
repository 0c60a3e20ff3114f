package dev.sheaf.samples.benchmarks;

import dev.sheaf.Codec;
import dev.sheaf.WriteOptions;
import dev.sheaf.samples.clicks.ClickArrow;
import dev.sheaf.samples.clicks.ClickLog;
import dev.sheaf.samples.digits.DigitArrow;
import dev.sheaf.samples.digits.DigitsCsv;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The workload, size and files of one trial. */
@State(Scope.Benchmark)
public class Fixture {
    @Param("embeddings")
    public String workload = "";

    @Param("small")
    public String size = "";

    /** Holds the input files, which {@link Comparison} makes. */
    @Param("target/data")
    public String folder = "";

    Workload<?> workload() {
        return Workload.named(workload);
    }

    /** This trial's data, saved under a suffix such as {@code .arrow}. */
    Path file(String suffix) {
        return Path.of(folder, workload + "-" + size + suffix);
    }

    /** Runs other records first, as an application would have, so that shared code is not compiled for one alone. */
    @Setup
    public void setUp(BenchmarkParams trial) throws IOException, InterruptedException {
        if (trial.getBenchmark().matches(".*(Benchmark.sheaf|Shuffle|Kernel).*")) {
            useOtherRecords();
            awaitCompiler();
        }
    }

    /** The other records leave the JIT seconds of work, for which it would take one of the cores. */
    private static void awaitCompiler() throws InterruptedException {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        for (long before = -1; before != compiler.getTotalCompilationTime(); Thread.sleep(400)) {
            before = compiler.getTotalCompilationTime();
        }
    }

    void useOtherRecords() throws IOException {
        for (Workload<?> other : Workload.ALL) {
            use(other);
        }
        use(DigitArrow.codec(), DigitsCsv.load());
        use(
                ClickArrow.codec(),
                Stream.generate(new ClickLog(1)::next).limit(1000).toList());
    }

    private <R> void use(Workload<R> other) {
        use(other.codec(), other.rows(1000));
        use(other.input(), List.of());
    }

    private <R> void use(Codec<R, ?> codec, List<R> rows) {
        Path file = Path.of(folder, "other.arrow");
        codec.write(file, rows, WriteOptions.defaults().overwrite());
        try (var data = codec.open(file)) {
            for (int epoch = 0; epoch < 2; epoch++) {
                codec.stack(data.stream().toList());
                data.batches(64).shuffle(1, epoch).forEach(Objects::requireNonNull);
                data.batches(64).shuffle(1, epoch).reuseBuffers().forEach(Objects::requireNonNull);
            }
        }
    }
}

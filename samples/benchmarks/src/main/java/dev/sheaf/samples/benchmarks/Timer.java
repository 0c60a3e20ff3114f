package dev.sheaf.samples.benchmarks;

import dev.sheaf.WriteOptions;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times each benchmark once, in a process of its own, and makes the files that it reads. */
final class Timer {
    /** The median of an operation's time, and the heap that it allocates. */
    record Timing(double millis, double allocated) {}

    private final Path folder;
    private final Map<String, Timing> timings = new HashMap<>();
    private final Set<String> prepared = new HashSet<>();

    Timer(Path folder) {
        this.folder = folder;
    }

    Timing time(String benchmark, String workload, String size)
            throws IOException, InterruptedException, RunnerException {
        String key = benchmark + workload + size;
        if (!timings.containsKey(key)) {
            String data = workload + "-" + size;
            if (!workload.equals("batch") && prepared.add(data)) {
                write(Workload.named(workload), size);
            }
            if (benchmark.matches("Read.(arrow|tuned)") && prepared.add(data + " from Arrow Java")) {
                writeAsPeer(Workload.named(workload), size);
            }
            if (benchmark.matches("Read.*(Parquet|parquet|Lz4|Zstd).*") && prepared.add(data + " from Python")) {
                python("save", data);
            }
            timings.put(
                    key,
                    benchmark.startsWith("python:")
                            ? new Timing(
                                    Double.parseDouble(python(benchmark.substring("python:".length()), data)),
                                    Double.NaN)
                            : jmh(benchmark, workload, size));
        }
        return Objects.requireNonNull(timings.get(key));
    }

    private <R> void write(Workload<R> workload, String size) {
        workload.codec()
                .write(
                        folder.resolve(workload.name() + "-" + size + ".arrow"),
                        workload.rows(size),
                        WriteOptions.defaults().overwrite());
    }

    /** Each side reads the file that it wrote itself. */
    private <R> void writeAsPeer(Workload<R> workload, String size) throws IOException {
        Path peerFile = folder.resolve(workload.name() + "-" + size + ".peer.arrow");
        Files.deleteIfExists(peerFile);
        try (BufferAllocator allocator = new RootAllocator()) {
            ArrowPeer.write(
                    workload.codec().schema(),
                    workload.rows(size),
                    workload.tuned(),
                    allocator,
                    FileChannel.open(peerFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
        }
        // Or the kernel would write it out during a trial.
        try (FileChannel written = FileChannel.open(peerFile, StandardOpenOption.WRITE)) {
            written.force(false);
        }
    }

    /** Deletes a file of Sheaf's that is no longer needed. */
    void discard(String workload, String size) throws IOException {
        prepared.remove(workload + "-" + size);
        Files.delete(folder.resolve(workload + "-" + size + ".arrow"));
    }

    private String python(String function, String data) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        System.getProperty("sheaf.python", "python3"),
                        "peers.py",
                        function,
                        folder.resolve(data).toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(
                    "peers.py failed; -Dsheaf.python must name a Python with numpy, pyarrow and datasets");
        }
        return printed;
    }

    private Timing jmh(String benchmark, String workload, String size) throws RunnerException {
        boolean slow = size.equals("large") && benchmark.matches(".*(arrow|carpet|parquetJava|fory)");
        String heap = benchmark.endsWith("carpet") ? "4g" : benchmark.startsWith("Write") ? "1500m" : "768m";
        RunResult result = new Runner(new OptionsBuilder()
                        .include("\\." + benchmark.replace(".", "Benchmark\\.") + "$")
                        .param("workload", workload)
                        .param("size", size)
                        .param("folder", folder.toString())
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MILLISECONDS)
                        .forks(1)
                        .jvmArgs(
                                "-Xms" + heap,
                                "-Xmx" + heap,
                                "-Xmn256m",
                                "-XX:+UseG1GC",
                                "--add-opens=java.base/java.nio=ALL-UNNAMED")
                        .warmupIterations(slow ? 1 : size.equals("tenfold") ? 3 : 8)
                        .warmupTime(TimeValue.milliseconds(slow ? 1500 : 500))
                        .measurementIterations(slow ? 3 : 5)
                        .measurementTime(TimeValue.milliseconds(300))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.NORMAL)
                        .output(folder.resolve("jmh.log").toString())
                        .build())
                .runSingle();
        return new Timing(
                result.getPrimaryResult().getStatistics().getPercentile(50),
                Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getStatistics()
                        .getPercentile(50));
    }
}

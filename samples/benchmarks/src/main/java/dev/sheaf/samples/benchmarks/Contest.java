package dev.sheaf.samples.benchmarks;

import java.util.ArrayList;
import java.util.List;

/**
 * One line of the comparison.
 *
 * @param sheaf a benchmark, as class and method
 * @param peer likewise, or {@code python:} and the name of a function in {@code peers.py}
 * @param target the least ratio of Sheaf's throughput to the peer's that is aimed for, or 0
 */
record Contest(
        String operation, String peerName, String workload, String size, String sheaf, String peer, double target) {
    static final List<String> MAIN = List.of("embeddings", "tokens", "clicks");
    private static final List<String> OTHERS = List.of("images", "images-column-major", "wide", "lists");

    static List<Contest> all() {
        List<Contest> all = new ArrayList<>();
        add(all, "write", "Arrow Java", MAIN, "Write.sheaf", "Write.arrow", 5, 4, 3);
        add(all, "write", "Arrow Java", OTHERS, "Write.sheaf", "Write.arrow", 2);
        add(all, "write", "Arrow Java, tuned", MAIN, "Write.sheaf", "Write.tuned", 1);
        add(all, "write", "Fory", MAIN, "Write.sheaf", "Write.fory", 1);
        add(all, "write", "plain copy", MAIN, "Write.sheaf", "Write.copy", 0);
        add(all, "read", "Arrow Java", MAIN, "Read.sheaf", "Read.arrow", 7, 5, 2.5);
        add(all, "read", "Arrow Java", OTHERS, "Read.sheaf", "Read.arrow", 2);
        add(all, "read", "Arrow Java, tuned", MAIN, "Read.sheaf", "Read.tuned", 1);
        add(all, "read", "plain copy", MAIN, "Read.sheaf", "Read.copy", 0);
        add(all, "shuffle, reused buffers", "pyarrow take", MAIN, "Shuffle.reused", "python:take", 1.5, 5, 2);
        add(all, "shuffle, defaults", "datasets", MAIN, "Shuffle.defaults", "python:hugging_face", 15, 40, 60);
        add(all, "read Parquet", "parquet-java", MAIN, "Read.sheafParquet", "Read.parquetJava", 2);
        add(all, "read Parquet", "pyarrow", MAIN, "Read.sheafParquet", "python:parquet", 1 / 1.5);
        add(all, "write Parquet", "Carpet", MAIN, "Write.sheafParquet", "Write.carpet", 2);
        add(all, "read LZ4 Feather", "pyarrow", MAIN, "Read.sheafLz4", "python:lz4", 0.5);
        add(all, "read ZSTD Feather", "pyarrow", MAIN, "Read.sheafZstd", "python:zstd", 0.5);
        for (String kernel : List.of(
                "stack", "stacker", "stacker32", "padded", "keyed", "dense", "transposeFloats", "transposeImages")) {
            all.add(new Contest(kernel, "NumPy", "batch", "small", "Kernel." + kernel, "python:" + kernel, 1));
        }
        return all;
    }

    /** Takes one target for each workload, or one for all. */
    private static void add(
            List<Contest> all,
            String operation,
            String peerName,
            List<String> workloads,
            String sheaf,
            String peer,
            double... targets) {
        for (int i = 0; i < workloads.size(); i++) {
            for (String size : List.of("large", "small")) {
                all.add(new Contest(
                        operation, peerName, workloads.get(i), size, sheaf, peer, targets[i % targets.length]));
            }
        }
    }

    /** What a filter is matched against, such as {@code read:clicks:large:Arrow_Java}. */
    String key() {
        return String.join(":", operation, workload, size, peerName).replace(' ', '_');
    }
}

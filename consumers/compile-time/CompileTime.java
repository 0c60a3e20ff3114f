import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Times javac on 500 records, without and with the processor. Takes the class path and the processor's jar. */
public final class CompileTime {
    private static final int RECORDS = 500;
    private static final int RUNS = 3;
    private static final String RECORD = """
            package p;

            import dev.sheaf.annotations.*;

            public record R%d(
                    long id,
                    String name,
                    @Tensor(shape = {8, 8}) float[][] image,
                    @Ragged int[] tokens,
                    @Categorical(values = {"a", "b"}) String label) {}
            """;

    private interface Javac {
        int run(List<String> arguments) throws Exception;
    }

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory("sheaf-compile-time");
        try {
            List<String> arguments = new ArrayList<>(List.of("-cp", args[0], "-processorpath", args[1]));
            for (int i = 0; i < RECORDS; i++) {
                arguments.add(Files.writeString(folder.resolve("R" + i + ".java"), RECORD.formatted(i)).toString());
            }
            report("a new JVM", CompileTime::inNewJvm, 0, arguments, folder);
            report("a warm JVM", CompileTime::inThisJvm, 4, arguments, folder);
        } finally {
            delete(folder);
        }
    }

    private static void report(String where, Javac javac, int warmUps, List<String> arguments, Path folder)
            throws Exception {
        for (int i = 0; i < warmUps; i++) {
            seconds(javac, arguments, folder);
        }
        double[] without = new double[RUNS];
        double[] with = new double[RUNS];
        for (int i = 0; i < RUNS; i++) {
            without[i] = seconds(javac, arguments, folder, "-proc:none");
            with[i] = seconds(javac, arguments, folder);
        }
        System.out.printf(
                "%s: %.1f s without the processor, %.1f s with it, %.1f s added%n",
                where, median(without), median(with), median(with) - median(without));
    }

    private static double seconds(Javac javac, List<String> arguments, Path folder, String... options)
            throws Exception {
        Path classes = Files.createDirectory(folder.resolve("classes"));
        List<String> all = new ArrayList<>(List.of("-d", classes.toString()));
        all.addAll(List.of(options));
        all.addAll(arguments);
        long start = System.nanoTime();
        if (javac.run(all) != 0) {
            throw new IllegalStateException("javac failed");
        }
        long end = System.nanoTime();
        if (options.length == 0 && Files.notExists(classes.resolve("p/R0Arrow.class"))) {
            throw new IllegalStateException("the processor did not run");
        }
        delete(classes);
        return (end - start) / 1e9;
    }

    private static int inNewJvm(List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "javac").toString());
        return new ProcessBuilder(command).inheritIO().start().waitFor();
    }

    /** As in a build daemon, which has compiled before. */
    private static int inThisJvm(List<String> arguments) {
        return ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments.toArray(String[]::new));
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}

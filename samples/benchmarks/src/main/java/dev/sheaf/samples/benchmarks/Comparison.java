package dev.sheaf.samples.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Runs Sheaf and its peers one after the other, and writes the table of ratios and its chart. */
public final class Comparison {
    private Comparison() {}

    /** Takes a pattern that picks lines by their {@link Contest#key()}; with none, it runs all. */
    public static void main(String[] args) throws Exception {
        Pattern filter = Pattern.compile(args.length > 0 ? args[0] : "");
        Path folder = Files.createDirectories(Path.of("target/data"));
        Timer timer = new Timer(folder);
        Report report = new Report();
        for (Contest contest : Contest.all()) {
            if (filter.matcher(contest.key()).find()) {
                double sheaf = timer.time(contest.sheaf(), contest.workload(), contest.size())
                        .millis();
                double peer = timer.time(contest.peer(), contest.workload(), contest.size())
                        .millis();
                System.out.printf(
                        Locale.ROOT, "%-60s %9.3f ms %9.3f ms %6.2fx%n", contest.key(), sheaf, peer, peer / sheaf);
                report.add(contest, sheaf, peer);
            }
        }
        for (String workload : Contest.MAIN) {
            if (filter.matcher("growth:" + workload).find()) {
                timeGrowth(timer, workload, report);
            }
        }
        Files.writeString(Path.of("target/performance.md"), report.tables());
        Files.writeString(Path.of("target/performance.svg"), report.chart());
        System.out.printf("%n%s", report.tables());
    }

    /** Two steps of ten, since the smallest size fits the processor's cache and the others do not. */
    private static void timeGrowth(Timer timer, String workload, Report report) throws Exception {
        for (String benchmark : List.of("Write.sheaf", "Read.sheaf", "Shuffle.reused")) {
            Timer.Timing large = timer.time(benchmark, workload, "large");
            report.addGrowth(
                    benchmark,
                    workload,
                    large.millis() / timer.time(benchmark, workload, "tenth").millis(),
                    timer.time(benchmark, workload, "tenfold").millis() / large.millis(),
                    large.allocated() / Workload.named(workload).large());
        }
        timer.discard(workload, "tenfold");
    }
}

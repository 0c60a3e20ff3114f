package dev.sheaf.samples.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The results as Markdown tables and as a chart. */
final class Report {
    /** The most that ten times the rows should multiply the time by. */
    private static final double MOST_GROWTH = 12;

    private record Result(Contest contest, double sheaf, double peer) {
        double ratio() {
            return peer / sheaf;
        }

        String cell() {
            return format(ratio() < contest.target() ? "%.2f (missed)" : ratio() < 10 ? "%.2f" : "%.0f", ratio());
        }
    }

    /** For each line, its result at each size. */
    private final Map<String, List<Result>> lines = new LinkedHashMap<>();

    private final List<String> growth = new ArrayList<>();

    void add(Contest contest, double sheaf, double peer) {
        String line = String.join(" | ", contest.operation(), contest.peerName(), contest.workload());
        lines.computeIfAbsent(line, key -> new ArrayList<>()).add(new Result(contest, sheaf, peer));
    }

    void addGrowth(String benchmark, String workload, double firstStep, double secondStep, double bytesPerRow) {
        growth.add(format(
                "| %s | %s | %s | %s | %.1f |\n",
                benchmark.replaceAll("\\..*", "").toLowerCase(Locale.ROOT),
                workload,
                growthCell(firstStep),
                growthCell(secondStep),
                bytesPerRow));
    }

    private static String growthCell(double factor) {
        return format(factor > MOST_GROWTH ? "%.1f (missed)" : "%.1f", factor);
    }

    String tables() {
        StringBuilder out = new StringBuilder("""
                | Operation | Peer | Workload | Sheaf, ms | Peer, ms | Ratio | Ratio at 1,000 rows | Target |
                |---|---|---|--:|--:|--:|--:|--:|
                """);
        lines.forEach((line, results) -> {
            Result first = results.get(0);
            double target = first.contest().target();
            out.append(format(
                    "| %s | %s | %s | %s | %s | %s |\n",
                    line,
                    digits(first.sheaf(), 3),
                    digits(first.peer(), 3),
                    first.cell(),
                    results.size() > 1 ? results.get(1).cell() : "",
                    target == 0 ? "" : digits(target, 2)));
        });
        out.append(
                "\n| Operation | Workload | 20 to 200 MB | 200 MB to 2 GB | Heap allocated per row, bytes |\n|---|---|--:|--:|--:|\n");
        growth.forEach(out::append);
        return out.toString();
    }

    private static String digits(double value, int count) {
        return new BigDecimal(value)
                .round(new MathContext(count))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** One bar for each line that has a target, on a logarithmic axis that starts where the peer is as fast. */
    String chart() {
        List<Result> bars = lines.values().stream()
                .map(results -> results.get(0))
                .filter(result -> result.contest().target() > 0)
                .toList();
        int bottom = 46 + 16 * bars.size();
        StringBuilder svg = new StringBuilder(format("""
                <svg xmlns="http://www.w3.org/2000/svg" width="900" height="%d" font-family="sans-serif" font-size="11">
                <rect width="100%%" height="100%%" fill="white"/>
                <text x="10" y="18" font-size="13">Sheaf's throughput over the peer's. A black tick is the target; orange misses it.</text>
                """, bottom + 10));
        for (double ratio : new double[] {0.5, 1, 2, 5, 10, 20, 50, 100}) {
            svg.append(format(
                    "<path d=\"M%d 42V%d\" stroke=\"#ddd\"/><text x=\"%1$d\" y=\"37\" text-anchor=\"middle\">%sx</text>\n",
                    x(ratio), bottom, digits(ratio, 1)));
        }
        int y = 46;
        for (Result bar : bars) {
            Contest contest = bar.contest();
            svg.append(format(
                    "<text x=\"370\" y=\"%d\" text-anchor=\"end\">%s, %s: %s</text>",
                    y + 10, contest.operation(), contest.workload(), contest.peerName()));
            svg.append(format(
                    "<path d=\"M%d %dH%d\" stroke-width=\"11\" stroke=\"%s\"/>",
                    x(1), y + 6, x(bar.ratio()), bar.ratio() < contest.target() ? "#e69f00" : "#0072b2"));
            svg.append(format(
                    "<path d=\"M%d %dv14\" stroke=\"black\" stroke-width=\"2\"/>\n", x(contest.target()), y - 1));
            y += 16;
        }
        return svg.append("</svg>\n").toString();
    }

    private static long x(double ratio) {
        return Math.round(490 + 170 * Math.log10(ratio));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on this class path.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}

package dev.sheaf.cli.show;

import dev.sheaf.annotations.DType;
import dev.sheaf.cli.profile.BytesProfile;
import dev.sheaf.cli.profile.Lengths;
import dev.sheaf.cli.profile.NumberProfile;
import dev.sheaf.cli.profile.Profile;
import dev.sheaf.cli.profile.RangeProfile;
import dev.sheaf.cli.terminal.Amounts;
import dev.sheaf.cli.terminal.Glyphs;
import dev.sheaf.cli.terminal.Table;
import dev.sheaf.errors.Text;
import dev.sheaf.type.CategoryType;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;

/** A split's summary for people: a table of its columns, and then histograms. For one thread. */
public final class TextReport {
    static final int BINS = 10;
    private static final int MOST_LABELS = 20;
    private static final int NAME_CELLS = 60;
    private static final int LABEL_CELLS = 28;
    private static final int BAR_CELLS = 30;

    private final PrintWriter out;
    private final Table columns = new Table().alignRight(4);
    private final List<Histogram> histograms = new ArrayList<>();

    private record Histogram(String title, List<Map.Entry<String, Long>> bars, long total, boolean numeric) {}

    private TextReport(PrintWriter out) {
        this.out = out;
    }

    public static void print(PrintWriter out, String path, SplitSummary split) {
        out.println(
                Text.printable(path) + (split.name() == null ? "" : ", split " + Text.printable(split.name())) + ": "
                        + Amounts.count(split.rows().count(), "row") + ", "
                        + Amounts.count(
                                (long) split.rows().members().size()
                                        + split.unsupported().size(),
                                "column") + ", "
                        + Amounts.size(split.bytes()) + " in " + Amounts.count(split.files(), "file"));
        if (!split.rows().members().isEmpty() || !split.unsupported().isEmpty()) {
            out.println();
            new TextReport(out).printColumns(split);
        }
    }

    private void printColumns(SplitSummary split) {
        columns.add(List.of("column", "type", "shape", "unit", "nulls", "values"));
        ColumnSummary.allOf(split.rows()).forEach(column -> add("", column));
        split.unsupported()
                .forEach(
                        (name, type) -> columns.add(List.of(shown(name), shown(type), "", "", "", "unsupported type")));
        columns.printFilled(out);
        histograms.forEach(this::printHistogram);
    }

    private static String shown(String text) {
        return Glyphs.shown(text, NAME_CELLS);
    }

    private void add(String prefix, ColumnSummary column) {
        String path = prefix + (column.name().isEmpty() ? "\"\"" : shown(column.name()));
        List<String> values = new ArrayList<>(values(column.leaf()));
        if (column.nullElements() > 0) {
            values.add(Amounts.count(column.nullElements(), "null element"));
        }
        columns.add(List.of(
                path,
                shown(TypeNames.of(column.whole().type())),
                shape(column.axes()),
                shown(Objects.requireNonNullElse(column.unit(), "")),
                Amounts.count(column.whole().nulls()),
                String.join(", ", values)));
        for (int i = 0; i < column.axes().size(); i++) {
            Lengths lengths = column.axes().get(i).lengths();
            if (lengths != null && lengths.varies()) {
                addLengths(path + ": lengths" + (column.axes().size() > 1 ? " of axis " + i : ""), lengths);
            }
        }
        addLabels(path, column.leaf());
        column.fields().forEach(field -> add(path + "[]".repeat(column.axes().size()) + ".", field));
    }

    private static String shape(List<ColumnSummary.Axis> axes) {
        StringJoiner shape = new StringJoiner(", ", "(", ")").setEmptyValue("");
        for (ColumnSummary.Axis axis : axes) {
            shape.add((axis.name().isEmpty() ? "" : shown(axis.name()) + "=")
                    + (axis.isKnown() ? span(axis.least(), axis.most()) : "?"));
        }
        return shape.toString();
    }

    private static String span(int from, int to) {
        return from == to ? Integer.toString(from) : from + ".." + to;
    }

    private static List<String> values(Profile leaf) {
        if (leaf instanceof NumberProfile numbers) {
            return numbers(numbers);
        } else if (leaf instanceof RangeProfile times && leaf.count() > 0) {
            return List.of(
                    range(Cells.of(leaf.type(), times.least(), 0, 0), Cells.of(leaf.type(), times.most(), 0, 0)));
        } else if (leaf instanceof BytesProfile bytes && leaf.count() > 0) {
            Lengths sizes = bytes.sizes();
            String range = range(Amounts.count(sizes.least()), Amounts.count(sizes.most())) + " bytes";
            int distinct = leaf.labels().size();
            return distinct == 0 ? List.of(range) : List.of(range, distinct + " distinct");
        } else if (leaf.type() instanceof CategoryType category && !category.isOpen()) {
            return List.of(Amounts.count(category.labels().size(), "label"));
        }
        return List.of();
    }

    private static List<String> numbers(NumberProfile numbers) {
        List<String> parts = new ArrayList<>();
        if (numbers.finite() > 0 && numbers.tensor().dtype() == DType.BOOL) {
            long trues = (long) numbers.sum();
            return List.of(Amounts.count(trues) + " true", Amounts.count(numbers.finite() - trues) + " false");
        }
        if (numbers.finite() > 0) {
            Function<Number, String> text = numbers.tensor().dtype().isFloating()
                    ? number -> Amounts.rounded(number.doubleValue())
                    : Number::toString;
            parts.add(range(text.apply(numbers.least()), text.apply(numbers.most())));
            if (Double.isFinite(numbers.mean()) && !numbers.least().equals(numbers.most())) {
                parts.add("mean " + Amounts.rounded(numbers.mean()));
            }
        }
        if (numbers.nans() > 0) {
            parts.add(Amounts.count(numbers.nans()) + " NaN");
        }
        if (numbers.infinities() > 0) {
            parts.add(Amounts.count(numbers.infinities()) + " infinite");
        }
        return parts;
    }

    private static String range(String least, String most) {
        return least.equals(most) ? least : least + " to " + most;
    }

    private void addLengths(String title, Lengths lengths) {
        List<Map.Entry<String, Long>> bars = lengths.histogram(BINS).stream()
                .map(bin -> Map.entry(span(bin.from(), bin.to()), bin.count()))
                .toList();
        histograms.add(new Histogram(title + ", mean " + Amounts.rounded(lengths.mean()), bars, lengths.count(), true));
    }

    private void addLabels(String path, Profile leaf) {
        List<Map.Entry<String, Long>> bars = new ArrayList<>(leaf.labels().entrySet());
        boolean category = leaf.type() instanceof CategoryType;
        // Plain strings get bars only where they repeat as a category's labels do.
        if (bars.isEmpty() || leaf.count() == 0 || (!category && leaf.count() < 2L * bars.size())) {
            return;
        }
        if (!category || bars.size() > MOST_LABELS) {
            bars.sort(Map.Entry.<String, Long>comparingByValue().reversed());
        }
        String title = path + ": counts";
        if (bars.size() > MOST_LABELS) {
            title += " of the " + MOST_LABELS + " most common of " + Amounts.count(bars.size());
        }
        histograms.add(new Histogram(title, bars.stream().limit(MOST_LABELS).toList(), leaf.count(), false));
    }

    private void printHistogram(Histogram histogram) {
        long most = histogram.bars.stream().mapToLong(Map.Entry::getValue).max().orElseThrow();
        Table table = new Table().alignRight(1).alignRight(2);
        if (histogram.numeric) {
            table.alignRight(0);
        }
        for (Map.Entry<String, Long> bar : histogram.bars) {
            long count = bar.getValue();
            table.add(List.of(
                    bar.getKey().isBlank()
                            ? '"' + Glyphs.shown(bar.getKey(), LABEL_CELLS) + '"'
                            : Glyphs.shown(bar.getKey(), LABEL_CELLS),
                    Amounts.count(count),
                    Amounts.share(count, histogram.total),
                    Glyphs.bar((double) count / (double) most, BAR_CELLS)));
        }
        out.println();
        out.println(histogram.title);
        table.print(out, "  ");
    }
}

package dev.sheaf.cli.terminal;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Lines of cells that are printed in aligned columns. Cells are printable already. For one thread. */
public final class Table {
    private static final int GAP = 2;

    private final List<List<String>> lines = new ArrayList<>();
    private final Set<Integer> rightAligned = new HashSet<>();

    public Table alignRight(int column) {
        rightAligned.add(column);
        return this;
    }

    /** Adds a line, with as many cells as the others. */
    public void add(List<String> cells) {
        lines.add(cells);
    }

    /** Prints the columns that have something below their first cell, which is a heading. */
    public void printFilled(PrintWriter out) {
        int[] widths = widths();
        print(
                out,
                "",
                widths,
                IntStream.range(0, widths.length)
                        .filter(column -> lines.stream()
                                .skip(1)
                                .anyMatch(line -> !line.get(column).isEmpty()))
                        .boxed()
                        .toList());
    }

    /** Prints every column, after an indent. */
    public void print(PrintWriter out, String indent) {
        int[] widths = widths();
        print(out, indent, widths, IntStream.range(0, widths.length).boxed().toList());
    }

    /** Prints blocks of columns that each fit a width, and each start with the first column. */
    public void printWrapped(PrintWriter out, int width) {
        int[] widths = widths();
        for (int next = 1; next < widths.length; ) {
            if (next > 1) {
                out.println();
            }
            List<Integer> block = new ArrayList<>(List.of(0));
            int used = widths[0];
            do {
                used += GAP + widths[next];
                block.add(next++);
            } while (next < widths.length && used + GAP + widths[next] <= width);
            print(out, "", widths, block);
        }
    }

    private int[] widths() {
        int[] widths = new int[lines.isEmpty() ? 0 : lines.get(0).size()];
        for (List<String> line : lines) {
            Arrays.setAll(widths, column -> Math.max(widths[column], Glyphs.width(line.get(column))));
        }
        return widths;
    }

    private void print(PrintWriter out, String indent, int[] widths, List<Integer> columns) {
        for (List<String> line : lines) {
            StringJoiner text = new StringJoiner(" ".repeat(GAP), indent, "");
            for (int column : columns) {
                String cell = line.get(column);
                String padding = " ".repeat(widths[column] - Glyphs.width(cell));
                text.add(rightAligned.contains(column) ? padding + cell : cell + padding);
            }
            out.println(text.toString().stripTrailing());
        }
    }
}

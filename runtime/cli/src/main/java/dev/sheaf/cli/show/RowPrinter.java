package dev.sheaf.cli.show;

import dev.sheaf.cli.terminal.Glyphs;
import dev.sheaf.cli.terminal.Table;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Prints rows a page at a time, as a table or with a line for each value. For one thread. */
public final class RowPrinter {
    private static final int CELL = 40;
    private static final int PAGE_CELLS = 20_000;

    private final PrintWriter out;
    private final List<Member> members;
    private final int width;
    private final boolean vertical;
    private final List<List<String>> page = new ArrayList<>();
    private long rows;

    /** A printer for lines of this width. */
    public RowPrinter(PrintWriter out, StructType type, int width, boolean vertical) {
        this.out = out;
        this.members = type.members();
        this.width = width;
        this.vertical = vertical;
    }

    public void add(StructData chunk) {
        for (int row = 0; row < chunk.rows(); row++, rows++) {
            if (vertical) {
                printVertically(chunk, row);
                continue;
            }
            if (page.size() * members.size() >= PAGE_CELLS) {
                finish();
                out.println();
            }
            List<String> cells = new ArrayList<>(List.of(Long.toString(rows)));
            for (int i = 0; i < members.size(); i++) {
                cells.add(Cells.of(members.get(i).type(), chunk.child(i), row, cellWidth()));
            }
            page.add(cells);
        }
    }

    /** A table of few columns gives each more room. */
    private int cellWidth() {
        return Math.min(width - 6, Math.max(CELL, (width - 4) / members.size() - 2));
    }

    /** Prints the rows that are still held. */
    public void finish() {
        if (vertical) {
            return;
        }
        Table table = new Table().alignRight(0);
        table.add(heading(Member::column));
        table.add(heading(member -> TypeNames.of(member.type())));
        for (int i = 0; i < members.size(); i++) {
            Type type = members.get(i).type().nonNull();
            if (type instanceof DecimalType || (type instanceof TensorType number && number.rank() == 0)) {
                table.alignRight(i + 1);
            }
        }
        page.forEach(table::add);
        page.clear();
        table.printWrapped(out, width);
    }

    private List<String> heading(Function<Member, String> text) {
        return Stream.concat(Stream.of(""), members.stream().map(member -> Glyphs.shown(text.apply(member), CELL)))
                .toList();
    }

    private void printVertically(StructData chunk, int row) {
        List<String> names = heading(Member::column);
        int room = width - 4 - names.stream().mapToInt(Glyphs::width).max().orElseThrow();
        Table table = new Table();
        for (int i = 0; i < members.size(); i++) {
            table.add(List.of(names.get(i + 1), Cells.of(members.get(i).type(), chunk.child(i), row, room)));
        }
        if (rows > 0) {
            out.println();
        }
        out.println("row " + rows);
        table.print(out, "  ");
    }
}

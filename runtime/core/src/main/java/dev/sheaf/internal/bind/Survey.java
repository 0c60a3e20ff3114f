package dev.sheaf.internal.bind;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Selection;
import dev.sheaf.spi.Source;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one pass over some of a file's fields shows that its schema does not. For one thread. */
final class Survey {
    private final Set<Stored> chosen;
    private final int mostLabels;
    private final Map<Stored, Set<String>> labels = new HashMap<>();
    private final Map<Stored, Data> lastDictionary = new HashMap<>();
    private final Set<Stored> withNulls = new HashSet<>();
    private final Set<Stored> withTimesOfDay = new HashSet<>();

    /** Reads the chosen fields, which lie below the root, and nothing if there are none. */
    Survey(Stored root, Source source, Set<Stored> chosen, int mostLabels) {
        this.chosen = chosen;
        this.mostLabels = mostLabels;
        Selection selection = select(root);
        if (selection != null) {
            for (Part part : source.parts()) {
                part.read(selection).forEachRemaining(chunk -> visit(root, selection, chunk, null));
            }
        }
    }

    /** A field's labels, used or not, in the order in which the file first has them. It stops just past the limit. */
    List<String> labels(Stored field) {
        return List.copyOf(labels.getOrDefault(field, Set.of()));
    }

    /** Whether a field, or one below it, holds a null that no outer null hides. */
    boolean holdsNulls(Stored field) {
        return withNulls.contains(field) || field.children().stream().anyMatch(this::holdsNulls);
    }

    /** Whether a date in milliseconds holds more than whole days. */
    boolean holdsTimesOfDay(Stored field) {
        return withTimesOfDay.contains(field);
    }

    private @Nullable Selection select(Stored field) {
        if (chosen.contains(field)) {
            return Selection.ALL;
        }
        Map<Integer, Selection> children = new HashMap<>();
        for (int i = 0; i < field.children().size(); i++) {
            Selection below = select(field.children().get(i));
            if (below != null) {
                children.put(i, below);
            }
        }
        return children.isEmpty() ? null : new Selection(children);
    }

    private void visit(Stored field, Selection selection, Data stored, @Nullable ByteBuffer live) {
        Cells cells = Cells.of(stored, live, field.isBytes());
        if (cells.firstNull(live) >= 0) {
            withNulls.add(field);
        }
        Data values = cells.values();
        if (field.isStruct()) {
            for (int i = 0; i < field.children().size(); i++) {
                Selection below = selection.child(i);
                if (below != null) {
                    visit(field.children().get(i), below, ((StructData) values).child(i), cells.present());
                }
            }
        } else if (field.isList()) {
            ListData lists = values instanceof FixedListData fixed ? fixed.asList() : (ListData) values;
            visit(
                    field.element(),
                    Objects.requireNonNull(selection.child(0)),
                    lists.values(),
                    spread(lists, cells.present()));
        } else if (chosen.contains(field) && field.isBytes()) {
            addLabels(field, cells);
        } else if (chosen.contains(field) && values instanceof FlatData millis && millis.width() == 8) {
            ByteBuffer dates = Blanks.flat(millis, cells.present()).values();
            if (IntStream.range(0, millis.rows())
                    .anyMatch(row -> Bytes.getLong(dates, row * 8) % (1000L * TimeBinder.SECONDS_A_DAY) != 0)) {
                withTimesOfDay.add(field);
            }
        }
    }

    /** The mask of the lists' elements. */
    private static @Nullable ByteBuffer spread(ListData lists, @Nullable ByteBuffer live) {
        if (live == null) {
            return null;
        }
        int first = lists.offset(0);
        ByteBuffer mask = Bytes.allocate(lists.offset(lists.rows()) - first);
        for (int row = 0; row < lists.rows(); row++) {
            Bytes.fill(mask, lists.offset(row) - first, lists.length(row), live.get(row));
        }
        return mask;
    }

    @SuppressWarnings("ReferenceEquality")
    private void addLabels(Stored field, Cells rows) {
        Cells cells = rows;
        if (rows.values() instanceof DictionaryData coded) {
            if (lastDictionary.put(field, coded.dictionary()) == coded.dictionary()) {
                return;
            }
            cells = Cells.of(coded.dictionary(), null, false);
        }
        ListData text = Blanks.bytes(cells.values(), cells.present());
        DistinctRows distinct = new DistinctRows(text);
        Set<String> seen = labels.computeIfAbsent(field, unseen -> new LinkedHashSet<>());
        for (int row = 0; row < text.rows() && seen.size() <= mostLabels; row++) {
            if (Masks.has(cells.present(), row)
                    && distinct.earlierTwin(row) < 0
                    && Utf8Check.firstInvalid(text, row, row + 1) < 0) {
                seen.add(Utf8.get(text, row));
            }
        }
    }
}

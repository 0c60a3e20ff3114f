package dev.sheaf.internal.load;

import dev.sheaf.column.RecordBlock;
import dev.sheaf.column.RowMapping;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.internal.bind.Vocabularies;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.internal.order.Chain;
import dev.sheaf.internal.order.RowOrder;
import dev.sheaf.internal.order.RowOrder.Range;
import dev.sheaf.type.StructType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Some rows of a table, in some order: what a dataset holds. Immutable and safe in any thread. */
public final class View {
    final Table table;

    /** The table's row for each of this view's. */
    final RowOrder rows;

    private final List<Shard> shards;

    private View(Table table, RowOrder rows, List<Shard> shards) {
        this.table = table;
        this.rows = rows;
        this.shards = shards;
    }

    /** All rows of the shards. It throws if one does not fit the type. */
    public static View of(StructType type, List<Shard> shards, boolean roundFloats, Spill spill) {
        Table table = Table.of(type, shards, roundFloats, spill);
        return new View(table, new Range(0, table.spans.total()), shards);
    }

    /** One or more views, end to end. */
    public static View concat(List<View> views) {
        StructType type = views.get(0).table.type;
        Map<Table, Range> places = new LinkedHashMap<>();
        List<RowOrder> orders = new ArrayList<>();
        long total = 0;
        for (View view : views) {
            if (!view.table.type.members().equals(type.members())) {
                throw new SchemaException("datasets of " + type + " and of " + view.table.type
                        + " cannot be joined; open both with one codec");
            }
            Range place = places.get(view.table);
            if (place == null) {
                place = new Range(total, view.table.spans.total());
                places.put(view.table, place);
                total += place.size();
            }
            orders.add(place.pick(view.rows));
        }
        return new View(
                Table.join(List.copyOf(places.keySet())),
                Chain.of(orders),
                views.stream().flatMap(view -> view.shards.stream()).distinct().toList());
    }

    /** What a closed dataset throws. */
    public static IllegalStateException closed() {
        return new IllegalStateException("the dataset is closed; batches and records read before that stay valid");
    }

    /** Throws if a dataset that this one draws on is closed. */
    public void checkOpen() {
        table.checkOpen();
    }

    public long size() {
        return rows.size();
    }

    /** These rows of this view. */
    public View pick(RowOrder positions) {
        return new View(table, rows.pick(positions), shards);
    }

    /** One row, by random access. */
    public <R> R read(RowMapping<R, ?> mapping, long position) {
        long row = rows.at(position);
        RecordBlock<R> record = table.record(mapping, row);
        try {
            return record.next();
        } catch (BadValueException e) {
            throw table.place(e, row);
        }
    }

    public List<String> files() {
        return shards.stream().map(Shard::name).toList();
    }

    /** A column's labels: the first shard's in its order, then those that later ones add. */
    public List<String> labels(String column) {
        Set<String> labels = new LinkedHashSet<>();
        for (Shard shard : shards) {
            labels.addAll(Vocabularies.read(table.type, shard.source(), shard.name(), column));
        }
        return List.copyOf(labels);
    }
}

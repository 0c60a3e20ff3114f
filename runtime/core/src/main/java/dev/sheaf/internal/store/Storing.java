package dev.sheaf.internal.store;

import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Layout;
import dev.sheaf.spi.Sink;
import dev.sheaf.type.StructType;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/**
 * The stored form of one file's rows. It gathers that file's vocabularies, so one thread at a time may call {@link
 * #lower} and {@link #write}; all else is safe in any thread.
 */
public final class Storing {
    private final Form form;
    private final Schema schema;
    private final @Nullable String features;

    private Storing(StructType type, Layout layout, boolean parquet) {
        form = new Planner(layout, parquet).plan("", type, Planner.Place.REQUIRED);
        Field root = form.field();
        features = layout == Layout.HUGGING_FACE ? Features.of(type, root).toString() : null;
        Map<String, String> metadata = new LinkedHashMap<>();
        metadata.put("sheaf:format", "1");
        if (features != null) {
            metadata.put("huggingface", "{\"info\":{\"features\":" + features + "}}");
        }
        schema = new Schema(root.getChildren(), metadata);
    }

    /** Plans a file, which is of Arrow's own formats or Parquet. */
    public static Storing of(StructType type, Layout layout, boolean parquet) {
        return new Storing(type, layout, parquet);
    }

    public Schema schema() {
        return schema;
    }

    /** Hugging Face's features as JSON, in that layout. */
    public @Nullable String features() {
        return features;
    }

    /** What tells whether rows can be stored, or null if all can. {@link #lower} takes only rows that passed. */
    public @Nullable Check check() {
        return form.check();
    }

    /** Writes rows that passed the check as one stored chunk, or as several if their empty tensors need that. */
    public void write(StructData columns, Sink sink) throws IOException {
        Check check = check();
        int rows = columns.rows();
        if (rows > 1 && check != null && check.emptyLists(columns, 0, rows) > NestedLists.MOST_EMPTY_LISTS) {
            write((StructData) columns.slice(0, rows / 2), sink);
            write((StructData) columns.slice(rows / 2, rows), sink);
        } else {
            sink.write(lower(columns, sink.replacesDictionaries()));
        }
    }

    /**
     * The stored chunk, which shares the columns' buffers where it can.
     *
     * @param mayReplace whether a dictionary may drop the labels of earlier chunks
     */
    public StructData lower(StructData columns, boolean mayReplace) {
        return (StructData) form.lower(columns, new Form.Context(null, mayReplace));
    }
}

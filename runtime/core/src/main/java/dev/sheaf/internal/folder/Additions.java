package dev.sheaf.internal.folder;

import dev.sheaf.internal.io.Formats;
import dev.sheaf.spi.Input;
import dev.sheaf.spi.Source;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.types.pojo.Schema;

/**
 * What a folder adds to one of its files. It can be sent to another process, and is safe in any thread.
 *
 * @param metadata the folder's features, as schema metadata
 * @param keys the columns in the file's path
 */
public record Additions(Map<String, String> metadata, List<Key> keys) implements Serializable {
    static final Additions NONE = new Additions(Map.of(), List.of());

    /** A step such as {@code year=2024}, and whether the column's values are integers throughout the folder. */
    public record Key(String name, String value, boolean integer) implements Serializable {}

    /** Opens the file. */
    public Shard open(Input input) {
        return new Shard(input.name(), Partitions.addTo(withMetadata(Formats.open(input)), keys));
    }

    private Source withMetadata(Source source) {
        if (metadata.isEmpty()) {
            return source;
        }
        Map<String, String> all = new LinkedHashMap<>(source.schema().getCustomMetadata());
        all.putAll(metadata);
        return new PlainSource(new Schema(source.schema().getFields(), all), source.parts());
    }
}

package dev.sheaf;

import dev.sheaf.column.StructColumn;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.internal.folder.Shards;
import dev.sheaf.internal.load.ColumnChoice;
import dev.sheaf.internal.load.FirstRows;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads any file with no record: a row is a map from column names to values, and a batch is a {@link StructColumn}. It
 * holds no state, and is safe in any thread.
 *
 * <p>A file with a column of an unsupported type is refused, unless {@link ReadOptions#columns} or {@link
 * ReadOptions#skipUnsupported()} leaves that column out. Several files give the columns of them all, with nulls where
 * one lacks a column. To find exact types, opening reads the chosen columns that hold dictionaries or fixed-size
 * lists whose elements may be null.
 */
public final class Sheaf {
    private Sheaf() {}

    /** Opens a file or a folder. */
    public static Dataset<Map<String, @Nullable Object>, StructColumn> open(Path path) {
        return open(path, ReadOptions.defaults());
    }

    /** Opens a file or a folder. */
    public static Dataset<Map<String, @Nullable Object>, StructColumn> open(Path path, ReadOptions options) {
        return open(List.of(path), options);
    }

    /** Opens files or folders, end to end. */
    public static Dataset<Map<String, @Nullable Object>, StructColumn> open(List<Path> paths) {
        return open(paths, ReadOptions.defaults());
    }

    /** Opens files or folders, end to end. */
    public static Dataset<Map<String, @Nullable Object>, StructColumn> open(List<Path> paths, ReadOptions options) {
        return over(options.values().open(paths), options);
    }

    /** Opens only the first rows. Their types are found from them alone, so it takes no longer for a large file. */
    public static Dataset<Map<String, @Nullable Object>, StructColumn> head(Path path, long rows, ReadOptions options) {
        if (rows < 0) {
            throw new IllegalArgumentException("expected 0 rows or more, found " + rows);
        }
        return over(FirstRows.of(options.values().open(List.of(path)), rows), options);
    }

    private static Dataset<Map<String, @Nullable Object>, StructColumn> over(List<Shard> shards, ReadOptions options) {
        return Dataset.over(StructColumn.mapping(choice(options).typeOf(shards)), shards, options);
    }

    /** One pass over an Arrow stream. */
    public static RecordReader<Map<String, @Nullable Object>, StructColumn> reader(ReadableByteChannel channel) {
        return reader(channel, ReadOptions.defaults());
    }

    /** One pass over an Arrow stream. */
    public static RecordReader<Map<String, @Nullable Object>, StructColumn> reader(
            ReadableByteChannel channel, ReadOptions options) {
        return RecordReader.infer(start -> StructColumn.mapping(choice(options).typeOfStart(start)), channel, options);
    }

    /** The names that {@link ReadOptions#split} takes for this folder; none if it has no splits, or is a file. */
    public static List<String> splits(Path path) {
        return Shards.splits(path);
    }

    /** The names of all columns of any type, in all files of the chosen splits. It reads no rows. */
    public static List<String> columnNames(Path path, ReadOptions options) {
        return options.values().open(List.of(path)).stream()
                .flatMap(shard -> shard.source().schema().getFields().stream())
                .map(field -> Objects.requireNonNullElse(field.getName(), ""))
                .distinct()
                .toList();
    }

    /** The columns that {@link ReadOptions#skipUnsupported()} leaves out, each with the name of its type. */
    public static Map<String, String> unsupportedColumns(Path path, ReadOptions options) {
        Map<String, String> found = new LinkedHashMap<>();
        options.values()
                .open(List.of(path))
                .forEach(shard ->
                        found.putAll(choice(options).unsupported(shard.source().schema())));
        return Collections.unmodifiableMap(found);
    }

    private static ColumnChoice choice(ReadOptions options) {
        return new ColumnChoice(options.values().columns(), options.values().skipUnsupported());
    }
}

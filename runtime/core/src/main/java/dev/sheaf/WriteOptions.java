package dev.sheaf;

import dev.sheaf.internal.output.Metadata;
import dev.sheaf.internal.output.Settings;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Layout;
import java.io.Serializable;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How rows are written. Start from {@link #defaults()} or {@link #huggingFace()}; each other method returns a changed
 * copy. An immutable value, safe in any thread.
 */
public final class WriteOptions implements Serializable {
    private static final long serialVersionUID = 1;
    private static final WriteOptions DEFAULTS =
            new WriteOptions(new Settings(Layout.CANONICAL, null, null, false, 0, 0, Metadata.NONE));

    private final Settings now;

    private WriteOptions(Settings settings) {
        now = settings;
    }

    /** One file in the canonical layout, in the format that its extension names. An existing target is refused. */
    public static WriteOptions defaults() {
        return DEFAULTS;
    }

    /**
     * Hugging Face's layout: a folder for {@code load_from_disk}, or one file where the path has a format's extension.
     */
    public static WriteOptions huggingFace() {
        return DEFAULTS.layout(Layout.HUGGING_FACE);
    }

    /** Replaces what is at the target, in one step at the commit. In a folder, only the old dataset's files go. */
    public WriteOptions overwrite() {
        return new WriteOptions(new Settings(
                now.layout(),
                now.compression(),
                now.format(),
                true,
                now.shardBytes(),
                now.rowsPerBatch(),
                now.metadata()));
    }

    /** How tensors and categories are stored. Sheaf reads every layout. */
    public WriteOptions layout(Layout layout) {
        Objects.requireNonNull(layout, "layout");
        return new WriteOptions(new Settings(
                layout,
                now.compression(),
                now.format(),
                now.overwrite(),
                now.shardBytes(),
                now.rowsPerBatch(),
                now.metadata()));
    }

    /** By default Arrow files are not compressed, so that they can be mapped, and Parquet uses ZSTD. */
    public WriteOptions compression(Compression compression) {
        Objects.requireNonNull(compression, "compression");
        return new WriteOptions(new Settings(
                now.layout(),
                compression,
                now.format(),
                now.overwrite(),
                now.shardBytes(),
                now.rowsPerBatch(),
                now.metadata()));
    }

    /**
     * The format of a channel, of shards, or of a file whatever its name.
     *
     * @param extension {@code "arrow"} for Arrow's file format, {@code "arrows"} for its stream format, or {@code
     *     "parquet"}
     */
    public WriteOptions format(String extension) {
        String format = extension.substring(extension.startsWith(".") ? 1 : 0).toLowerCase(Locale.ROOT);
        return new WriteOptions(new Settings(
                now.layout(),
                now.compression(),
                format,
                now.overwrite(),
                now.shardBytes(),
                now.rowsPerBatch(),
                now.metadata()));
    }

    /** Makes the target a folder of shards of about this many bytes each, listed in a {@code state.json}. */
    public WriteOptions shardSize(long bytes) {
        requirePositive(bytes, "a shard's size");
        return new WriteOptions(new Settings(
                now.layout(),
                now.compression(),
                now.format(),
                now.overwrite(),
                bytes,
                now.rowsPerBatch(),
                now.metadata()));
    }

    /**
     * Puts this many rows in each record batch, or fewer where they reach 256 MiB or a shard's size. By default a batch
     * has at most 4 MiB and 65,536 rows, and a power of two of them where it can.
     */
    public WriteOptions rowsPerBatch(int rows) {
        requirePositive(rows, "the number of rows in a batch");
        return new WriteOptions(new Settings(
                now.layout(),
                now.compression(),
                now.format(),
                now.overwrite(),
                now.shardBytes(),
                rows,
                now.metadata()));
    }

    /**
     * Puts these pairs in the schema of each file. Those named {@code description}, {@code citation}, {@code homepage}
     * and {@code license} go to a Hugging Face folder's {@code dataset_info.json} too.
     *
     * @throws IllegalArgumentException for a key that starts with {@code sheaf:}
     */
    public WriteOptions metadata(Map<String, String> pairs) {
        return with(new Metadata(pairs, now.metadata().columns()));
    }

    /** As {@link #metadata}, for the fields of top-level columns, by their names in the file. */
    public WriteOptions columnMetadata(Map<String, Map<String, String>> pairsByColumn) {
        return with(new Metadata(now.metadata().schema(), pairsByColumn));
    }

    private WriteOptions with(Metadata metadata) {
        return new WriteOptions(new Settings(
                now.layout(),
                now.compression(),
                now.format(),
                now.overwrite(),
                now.shardBytes(),
                now.rowsPerBatch(),
                metadata));
    }

    private static void requirePositive(long value, String what) {
        if (value <= 0) {
            throw new IllegalArgumentException(what + " must be at least 1, but is " + value);
        }
    }

    Settings settings() {
        return now;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WriteOptions options && now.equals(options.now);
    }

    @Override
    public int hashCode() {
        return now.hashCode();
    }

    @Override
    public String toString() {
        return now.toString().replace("Settings", "WriteOptions");
    }
}

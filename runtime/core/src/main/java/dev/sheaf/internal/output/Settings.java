package dev.sheaf.internal.output;

import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Layout;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the write options say. An immutable value, safe in any thread.
 *
 * @param compression null for the format's default
 * @param format the format's extension, or null to go by the target
 * @param shardBytes 0 where no shards were asked for
 * @param rowsPerBatch 0 to cut batches by size
 */
public record Settings(
        Layout layout,
        @Nullable Compression compression,
        @Nullable String format,
        boolean overwrite,
        long shardBytes,
        int rowsPerBatch,
        Metadata metadata)
        implements Serializable {
    /** Small enough to stay in the cache between encoding and writing. */
    public static final int CHUNK_BYTES = 4 << 20;

    public static final int CHUNK_ROWS = 1 << 16;

    private static final int MOST_CHUNK_BYTES = 256 << 20;
    private static final int CHUNKS_PER_SHARD = 8;

    int chunkRows() {
        return rowsPerBatch > 0 ? rowsPerBatch : CHUNK_ROWS;
    }

    /** Shards end between chunks, so small shards need small chunks. */
    long chunkBytes() {
        if (rowsPerBatch > 0) {
            return shardBytes > 0 ? Math.min(MOST_CHUNK_BYTES, shardBytes) : MOST_CHUNK_BYTES;
        }
        return shardBytes > 0 ? Math.min(CHUNK_BYTES, shardBytes / CHUNKS_PER_SHARD) : CHUNK_BYTES;
    }
}

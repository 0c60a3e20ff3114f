package dev.sheaf.spi;

import dev.sheaf.memory.StructData;
import java.util.Iterator;

/**
 * Rows that can be reached without reading those before them: a record batch or a row group.
 * It is cut into chunks that each fit in memory. Safe in any thread.
 */
public interface Part {
    /** The number of rows in each chunk, known without reading it. */
    int[] chunkRows();

    /**
     * The stored chunks, decoded one at a time as they are asked for, by one thread. Each stays valid for as long as it
     * is held.
     */
    Iterator<StructData> read(Selection selection);
}

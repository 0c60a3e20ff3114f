package dev.sheaf.internal.output;

import dev.sheaf.column.RowMapping;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.StructType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Cuts rows into batches for a target, and fills the next while the last is being written. For one thread at a time.
 */
final class Pipeline {
    /** Below this, handing a chunk to another thread costs more than it saves. */
    private static final int LEAST_HANDED_BYTES = 128 << 10;
    /** Smaller batches are joined, since a file of tiny batches is slow to read. */
    private static final int LEAST_OWN_BYTES = Settings.CHUNK_BYTES / 4;

    private final StructType type;
    private final Target target;
    private final int chunkRows;
    private final long chunkBytes;
    private final boolean exactRows;
    private final Courier courier = new Courier();
    private Chunk filling;
    private @Nullable Chunk handed;
    private boolean wroteOne;
    /** What the target has, with an estimate for a chunk that it is still writing. */
    private long sentBytes;

    Pipeline(StructType type, Target target, Settings settings) {
        this.type = type;
        this.target = target;
        this.chunkRows = settings.chunkRows();
        this.chunkBytes = settings.chunkBytes();
        this.exactRows = settings.rowsPerBatch() > 0;
        this.filling = Chunk.take(type, target.check());
        this.sentBytes = target.bytes();
    }

    /** Adds a row, or throws and stays as it was. Returns whether it is time to {@link #send}. */
    <R> boolean add(RowMapping<R, ?> mapping, R row) {
        filling.add(mapping, row);
        return isFull();
    }

    private boolean isFull() {
        int rows = filling.rows();
        long bytes = filling.bytes();
        // Readers' batch sizes are mostly powers of two, and a batch that lies within a chunk is not copied.
        boolean round = !exactRows && (rows & (rows - 1)) == 0 && bytes >= chunkBytes * 3 / 8;
        return round || rows >= chunkRows || bytes >= chunkBytes;
    }

    /** Adds checked rows, and is done with their buffers when it returns. */
    void add(StructData batch) throws IOException {
        boolean onItsOwn = !exactRows && (batch.rows() >= chunkRows || batch.bytes() >= LEAST_OWN_BYTES);
        if (onItsOwn) {
            writeFilling();
        }
        for (int from = 0, to; from < batch.rows(); from = to) {
            to = endOfChunk(batch, from);
            if (filling.rows() == 0 && (onItsOwn || to < batch.rows() || to - from == chunkRows)) {
                writeNow((StructData) batch.slice(from, to));
            } else {
                filling.add(batch, from, to);
                if (isFull()) {
                    send();
                }
            }
        }
    }

    /** The end of the fewest rows that fill the chunk, or of the batch. */
    private int endOfChunk(StructData batch, int from) {
        long room = chunkBytes - filling.bytes();
        int low = from + 1;
        int high = (int) Math.min(batch.rows(), (long) from + chunkRows - filling.rows());
        if (batch.bytes(from, high) < room) {
            return high;
        }
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (batch.bytes(from, middle) < room) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return high;
    }

    /** Writes the rows so far, on another thread if more seem to follow. */
    void send() throws IOException {
        long size = filling.bytes();
        if (!wroteOne || size < LEAST_HANDED_BYTES || !target.takesAnyThread()) {
            writeFilling();
            return;
        }
        courier.await();
        Chunk next = handed == null ? Chunk.take(type, target.check()) : handed;
        next.clear();
        StructData rows = filling.view();
        handed = filling;
        filling = next;
        sentBytes = target.bytes() + size;
        courier.start(() -> target.write(rows));
    }

    /** Returns once the target has every row. */
    void flush() throws IOException {
        writeFilling();
        if (!wroteOne) {
            // An empty batch brings the vocabularies, and pandas cannot load an ArrayND without one.
            writeNow(filling.view());
        }
    }

    private void writeFilling() throws IOException {
        courier.await();
        if (filling.rows() > 0) {
            writeNow(filling.view());
            filling.clear();
        }
    }

    private void writeNow(StructData rows) throws IOException {
        courier.await();
        target.write(rows);
        wroteOne = true;
        sentBytes = target.bytes();
    }

    long bytes() {
        return sentBytes + filling.bytes();
    }

    /** Drops any rows that are left. It is the last call, and afterwards no other thread uses the target. */
    void release() {
        courier.stop();
        filling.release();
        if (handed != null) {
            handed.release();
        }
    }
}

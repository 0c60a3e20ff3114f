package dev.sheaf.bridge;

import dev.sheaf.Codec;
import dev.sheaf.ReadOptions;
import dev.sheaf.RecordReader;
import dev.sheaf.Sheaf;
import dev.sheaf.column.StructColumn;
import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.VectorLoader;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.VectorUnloader;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.ipc.message.ArrowRecordBatch;

/**
 * Copies between Sheaf's batches and Arrow Java's vectors. Vectors are matched to a record by the rules for a file, and
 * batches take the form that they have in one. Nothing is shared, so a batch stays valid after its vectors are closed,
 * and the other way round. Stateless and safe in any thread; each reader and root is for one thread at a time.
 *
 * <pre>{@code
 * try (var rows = ArrowBridge.fromReader(DigitArrow.codec(), arrowReader)) {
 *     for (DigitBatch batch : rows.batches(64)) { ... }
 * }
 * }</pre>
 */
public final class ArrowBridge {
    private ArrowBridge() {}

    /** One pass over what an Arrow reader has left. The result owns that reader and closes it, also if this fails. */
    public static <R, B> RecordReader<R, B> fromReader(Codec<R, B> codec, ArrowReader reader) {
        return fromReader(codec, reader, ReadOptions.defaults());
    }

    /** As {@link #fromReader(Codec, ArrowReader)}, with options. */
    public static <R, B> RecordReader<R, B> fromReader(Codec<R, B> codec, ArrowReader reader, ReadOptions options) {
        return codec.reader(VectorChannel.of(reader), options);
    }

    /** As {@link #fromReader(Codec, ArrowReader)}, with no record. */
    public static RecordReader<Map<String, Object>, StructColumn> fromReader(ArrowReader reader, ReadOptions options) {
        return Sheaf.reader(VectorChannel.of(reader), options);
    }

    /** The rows of a root that has no dictionary-encoded vector. The root stays the caller's. */
    public static <R, B> B fromRoot(Codec<R, B> codec, VectorSchemaRoot root) {
        return fromRoot(codec, root, new DictionaryProvider.MapDictionaryProvider(), ReadOptions.defaults());
    }

    /** The rows of a root. The root and its dictionaries stay the caller's. */
    public static <R, B> B fromRoot(
            Codec<R, B> codec, VectorSchemaRoot root, DictionaryProvider dictionaries, ReadOptions options) {
        try (RecordReader<R, B> reader = codec.reader(VectorChannel.of(root, dictionaries), options)) {
            Iterator<B> whole = reader.batches(Math.max(1, root.getRowCount())).iterator();
            return whole.hasNext() ? whole.next() : codec.stack(List.of());
        }
    }

    /**
     * A reader with a record batch for each batch, which it asks for as it goes. Categories are dictionary-encoded. The
     * caller closes it, which also ends a dataset's pass.
     */
    public static <R, B> ArrowReader toReader(Codec<R, B> codec, Iterable<B> batches, BufferAllocator allocator) {
        return new ArrowStreamReader(new BatchChannel<>(codec, batches.iterator(), true), allocator);
    }

    /** New vectors with a batch's rows, which the caller closes. A root has no dictionaries, so categories are text. */
    public static <R, B> VectorSchemaRoot toRoot(Codec<R, B> codec, B batch, BufferAllocator allocator) {
        try (ArrowReader reader =
                new ArrowStreamReader(new BatchChannel<>(codec, List.of(batch).iterator(), false), allocator)) {
            reader.loadNextBatch();
            VectorSchemaRoot loaded = reader.getVectorSchemaRoot();
            VectorSchemaRoot root = VectorSchemaRoot.create(loaded.getSchema(), allocator);
            try (ArrowRecordBatch buffers = new VectorUnloader(loaded).getRecordBatch()) {
                new VectorLoader(root).load(buffers);
                return root;
            } catch (RuntimeException e) {
                root.close();
                throw e;
            }
        } catch (IOException e) {
            throw new StorageException("the batch", "Arrow cannot load it: " + Text.printable(e.toString()), e);
        }
    }
}

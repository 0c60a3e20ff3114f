package dev.sheaf.bridge;

import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.ArrowStreamWriter;
import org.apache.arrow.vector.types.pojo.Field;
import org.jspecify.annotations.Nullable;

/** Arrow Java's vectors as a stream. */
final class VectorChannel extends PullChannel {
    private interface Step<T> {
        T run() throws IOException;
    }

    private final Step<VectorSchemaRoot> root;
    private final DictionaryProvider dictionaries;
    private final Step<Boolean> loadNext;
    private final Closeable owned;
    private @Nullable ArrowStreamWriter writer;

    private VectorChannel(
            Step<VectorSchemaRoot> root, DictionaryProvider dictionaries, Step<Boolean> loadNext, Closeable owned) {
        this.root = root;
        this.dictionaries = dictionaries;
        this.loadNext = loadNext;
        this.owned = owned;
    }

    static VectorChannel of(ArrowReader reader) {
        return new VectorChannel(reader::getVectorSchemaRoot, reader, reader::loadNextBatch, reader::close);
    }

    static VectorChannel of(VectorSchemaRoot root, DictionaryProvider dictionaries) {
        requireDictionaries(root.getSchema().getFields(), dictionaries);
        AtomicBoolean unread = new AtomicBoolean(true);
        return new VectorChannel(() -> root, dictionaries, () -> unread.getAndSet(false), () -> {});
    }

    private static void requireDictionaries(List<Field> fields, DictionaryProvider dictionaries) {
        for (Field field : fields) {
            if (field.getDictionary() != null
                    && dictionaries.lookup(field.getDictionary().getId()) == null) {
                throw new SchemaException("the vector " + Text.quote(String.valueOf(field.getName()))
                        + " holds codes, but its dictionary is missing; pass a DictionaryProvider that has the id "
                        + field.getDictionary().getId());
            }
            requireDictionaries(field.getChildren(), dictionaries);
        }
    }

    @Override
    boolean writeMore() throws IOException {
        if (writer == null) {
            writer = new ArrowStreamWriter(root.run(), dictionaries, out);
            writer.start();
            return true;
        }
        if (loadNext.run()) {
            writer.writeBatch();
            return true;
        }
        writer.end();
        return false;
    }

    @Override
    void release() throws IOException {
        try (owned) {
            if (writer != null) {
                writer.close();
            }
        }
    }
}

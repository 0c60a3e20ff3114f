package dev.sheaf.bridge;

import dev.sheaf.BatchIterator;
import dev.sheaf.Codec;
import dev.sheaf.column.Column;
import dev.sheaf.column.Storage;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.internal.io.Formats;
import dev.sheaf.internal.store.Check;
import dev.sheaf.internal.store.Storing;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Layout;
import dev.sheaf.spi.Sink;
import dev.sheaf.type.StructType;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** Batches as a stream. */
final class BatchChannel<R, B> extends PullChannel {
    private static final String STREAM = "arrows";

    private final StructType type;
    private final Iterator<B> batches;
    private final Storing storing;
    private final Schema schema;
    private @Nullable Sink sink;
    private long rows;

    BatchChannel(Codec<R, B> codec, Iterator<B> batches, boolean withDictionaries) {
        this.type = codec.mapping().type();
        this.batches = batches;
        this.storing = Storing.of(type, Layout.CANONICAL, false);
        List<Field> fields = storing.schema().getFields();
        // The file's metadata stays behind: it would vouch for the end mark of a stream that others write.
        this.schema = new Schema(withDictionaries ? fields : decoded(fields));
    }

    private static List<Field> decoded(List<Field> fields) {
        return fields.stream()
                .map(field -> new Field(
                        field.getName(),
                        new FieldType(field.isNullable(), field.getType(), null, field.getMetadata()),
                        decoded(field.getChildren())))
                .toList();
    }

    @Override
    boolean writeMore() throws IOException {
        if (sink == null) {
            sink = Formats.forExtension(STREAM).create(STREAM, out, schema, null);
            return true;
        }
        if (batches.hasNext()) {
            storing.write(checked((Column<?>) batches.next()), sink);
            return true;
        }
        sink.finish();
        return false;
    }

    private StructData checked(Column<?> column) {
        StructType found = (StructType) Storage.typeOf(column);
        if (!found.members().equals(type.members())) {
            throw new SchemaException("expected a batch of " + type + ", found " + found + "; use its own codec");
        }
        StructData data = (StructData) Storage.dataOf(column);
        Check check = storing.check();
        if (check != null) {
            check.testAll(data, type.name(), rows);
        }
        rows += data.rows();
        return data;
    }

    @Override
    void release() {
        if (batches instanceof BatchIterator<?> loading) {
            loading.close();
        }
    }
}

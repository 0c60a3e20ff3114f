package dev.sheaf.samples.benchmarks;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;

/** Whole files through Arrow Java, with reused vectors and 1,024 rows to a record batch. */
final class ArrowPeer {
    static final int BATCH = 1024;

    private ArrowPeer() {}

    static <R> void write(
            Schema schema,
            List<R> rows,
            Function<VectorSchemaRoot, Vectors<R>> code,
            BufferAllocator allocator,
            WritableByteChannel out)
            throws IOException {
        List<Field> fields = schema.getFields().stream().map(ArrowPeer::asCodes).toList();
        try (VectorSchemaRoot root = VectorSchemaRoot.create(new Schema(fields), allocator);
                VarCharVector labels = new VarCharVector("labels", allocator)) {
            var dictionaries = new DictionaryProvider.MapDictionaryProvider();
            for (Rows.Animal animal : Rows.Animal.values()) {
                labels.setSafe(labels.getValueCount(), animal.name().getBytes(StandardCharsets.UTF_8));
                labels.setValueCount(labels.getValueCount() + 1);
            }
            fields.stream()
                    .filter(field -> field.getDictionary() != null)
                    .forEach(field -> dictionaries.put(new Dictionary(labels, field.getDictionary())));
            try (ArrowFileWriter writer = new ArrowFileWriter(root, dictionaries, out)) {
                root.allocateNew();
                for (int first = 0; first < rows.size(); first += BATCH) {
                    int count = Math.min(BATCH, rows.size() - first);
                    root.getFieldVectors().forEach(FieldVector::reset);
                    Vectors<R> vectors = code.apply(root);
                    for (int row = 0; row < count; row++) {
                        vectors.set(row, rows.get(first + row));
                    }
                    root.setRowCount(count);
                    writer.writeBatch();
                }
            }
        }
    }

    /** In memory, Arrow Java gives a dictionary's field the type of its codes. */
    private static Field asCodes(Field field) {
        return field.getDictionary() == null
                ? field
                : new Field(
                        field.getName(),
                        new FieldType(false, field.getDictionary().getIndexType(), field.getDictionary()),
                        null);
    }

    static <R> void read(
            Path file, Function<VectorSchemaRoot, Vectors<R>> code, BufferAllocator allocator, Consumer<Object> sink)
            throws IOException {
        try (ArrowFileReader reader = new ArrowFileReader(FileChannel.open(file), allocator)) {
            VectorSchemaRoot root = reader.getVectorSchemaRoot();
            while (reader.loadNextBatch()) {
                Vectors<R> vectors = code.apply(root);
                for (int row = 0; row < root.getRowCount(); row++) {
                    sink.accept(vectors.get(row));
                }
            }
        }
    }
}

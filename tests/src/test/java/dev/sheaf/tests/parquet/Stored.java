package dev.sheaf.tests.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sheaf.internal.io.Formats;
import dev.sheaf.internal.io.MappedInput;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Selection;
import dev.sheaf.spi.Sink;
import dev.sheaf.spi.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** A file's stored chunks as plain lists, in which every leaf is its bytes. Two files that agree here agree to the bit. */
final class Stored {
    private Stored() {}

    static Source open(Path file) {
        return Formats.open(MappedInput.open(file));
    }

    static List<StructData> chunks(Source source, Selection selection) {
        List<StructData> chunks = new ArrayList<>();
        for (Part part : source.parts()) {
            Iterator<StructData> read = part.read(selection);
            for (int rows : part.chunkRows()) {
                chunks.add(read.next());
                assertThat(chunks.get(chunks.size() - 1).rows()).isEqualTo(rows);
            }
            assertThat(read.hasNext()).isFalse();
        }
        return chunks;
    }

    /** Copies a flat or list-of-flat file. An Arrow sink takes codes for dictionary-encoded fields only. */
    static void saveAsArrow(Source source, Path file) throws IOException {
        List<Field> fields = source.schema().getFields();
        try (var out = Files.newByteChannel(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            Sink sink = Formats.forExtension("arrows").create("arrows", out, source.schema(), null);
            for (StructData chunk : chunks(source, Selection.ALL)) {
                sink.write(new StructData(
                        chunk.rows(),
                        IntStream.range(0, fields.size())
                                .mapToObj(i -> fields.get(i).getDictionary() == null
                                        ? chunk.child(i).copy()
                                        : chunk.child(i))
                                .toList()));
            }
            sink.finish();
        }
    }

    static List<Object> column(List<StructData> chunks, int index) {
        List<Object> values = new ArrayList<>();
        chunks.forEach(chunk -> values.addAll(values(chunk.child(index), 0, chunk.rows())));
        return values;
    }

    static void assertSameValues(Path file, Path expected) {
        Source twin = open(expected);
        List<StructData> wanted = chunks(twin, Selection.ALL);
        List<StructData> found = chunks(open(file), Selection.ALL);
        List<Field> fields = twin.schema().getFields();
        for (int i = 0; i < fields.size(); i++) {
            assertSameRows(fields.get(i) + " of " + file, column(found, i), column(wanted, i));
        }
    }

    /** Row by row, since a report on whole tables takes minutes to make. */
    static void assertSameRows(String what, List<Object> found, List<Object> wanted) {
        assertEquals(wanted.size(), found.size(), what);
        for (int row = 0; row < wanted.size(); row++) {
            int index = row;
            assertEquals(wanted.get(row), found.get(row), () -> what + ", row " + index);
        }
    }

    /** Each field's name, type, nullability and metadata. The names that lists and maps give their items are left out. */
    static List<String> describe(Path file) {
        return open(file).schema().getFields().stream()
                .map(field -> field.getName() + describe(field))
                .toList();
    }

    private static String describe(Field field) {
        boolean named = field.getType() instanceof ArrowType.Struct;
        Map<String, String> metadata = new TreeMap<>(field.getMetadata());
        metadata.remove("PARQUET:field_id");
        // pyarrow rewrites extension metadata and the string type of a dictionary as it reads.
        metadata.replaceAll((key, value) -> value.replace(" ", ""));
        String type = field.getDictionary() == null
                ? field.getType().toString()
                : field.getType().toString().replace("Large", "");
        return ": " + type + (field.isNullable() ? "?" : "") + metadata
                + (field.getDictionary() == null
                        ? ""
                        : " dictionary, ordered: " + field.getDictionary().isOrdered())
                + field.getChildren().stream()
                        .map(child -> (named ? child.getName() : "") + describe(child))
                        .toList();
    }

    private static List<Object> values(Data data, int from, int to) {
        return IntStream.range(from, to).mapToObj(row -> value(data, row)).toList();
    }

    private static Object value(Data data, int row) {
        if (data instanceof NullableData nullable) {
            return nullable.isPresent(row) ? value(nullable.values(), row) : "null";
        } else if (data instanceof DictionaryData coded) {
            return value(coded.dictionary(), Bytes.getInt(coded.codes().values(), row * 4));
        } else if (data instanceof FixedListData list) {
            return values(list.child(), row * list.length(), (row + 1) * list.length());
        } else if (data instanceof ListData list) {
            return values(list.child(), list.offset(row), list.offset(row + 1));
        } else if (data instanceof StructData struct) {
            return struct.children().stream().map(child -> value(child, row)).toList();
        }
        FlatData flat = (FlatData) data;
        byte[] bytes = new byte[flat.width()];
        flat.values().get(row * bytes.length, bytes);
        return HexFormat.of().formatHex(bytes);
    }
}

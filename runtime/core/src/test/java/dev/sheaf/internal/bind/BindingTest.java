package dev.sheaf.internal.bind;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.LimitException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Selection;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.junit.jupiter.api.Test;

/** What no reader of rows can see: which buffers are shared, what lies under a null, and how work grows. */
class BindingTest {
    private static final Field INT = Field.nullable("x", new ArrowType.Int(32, true));
    private static final Field LABEL =
            new Field("x", new FieldType(true, ArrowType.Utf8.INSTANCE, new DictionaryEncoding(0, false, null)), null);

    private static Field listOf(ArrowType type) {
        return new Field("x", FieldType.nullable(type), List.of(INT));
    }

    private static FlatData ints(int... values) {
        return new FlatData(values.length, 4, Shapes.buffer(values));
    }

    private static Binding plan(Type wanted, Field field) {
        return Binding.plan(
                new StructType("R", List.of(Member.of("x", wanted))), new Schema(List.of(field)), "f", false);
    }

    private static Data bind(Binding binding, Data stored) {
        return binding.bind(new StructData(stored.rows(), List.of(stored)), 100).child(0);
    }

    private static NullableData secondIsNull(Data values) {
        return new NullableData(ByteBuffer.wrap(new byte[] {1, 0}), values);
    }

    private static void assertShared(FlatData stored, Data bound) {
        assertTrue(stored.values().array() == ((FlatData) bound).values().array(), "the values were copied");
    }

    @Test
    void typesThatAgreeShareTheirBuffers() {
        FlatData values = ints(1, 1, 0, 0);
        TensorType number = TensorType.of(DType.INT32);
        assertShared(values, bind(plan(number, INT), values));
        assertShared(
                values,
                bind(
                        plan(new CategoryType(List.of("a", "b"), false), LABEL),
                        new DictionaryData(values, Utf8.of(List.of("a", "b")))));

        ListData lists = ListData.regular(2, 2, values);
        assertShared(
                values, ((ListData) bind(plan(new ListType(number), listOf(ArrowType.List.INSTANCE)), lists)).child());
        assertShared(values, bind(plan(TensorType.of(DType.INT32, 2), listOf(ArrowType.List.INSTANCE)), lists));

        Binding vectors = plan(NullableType.of(TensorType.of(DType.INT32, 2)), listOf(new ArrowType.FixedSizeList(2)));
        assertShared(values, NullableData.unwrap(bind(vectors, secondIsNull(new FixedListData(2, 2, values)))));
    }

    @Test
    void whatLiesUnderANullComesOutBlank() {
        Data numbers = bind(plan(NullableType.of(TensorType.of(DType.INT8)), INT), secondIsNull(ints(7, 1000)));
        assertEquals(ByteBuffer.wrap(new byte[] {7, 0}), ((FlatData) NullableData.unwrap(numbers)).values());

        Data stored = secondIsNull(new FixedListData(2, 2, ints(1, 2, 1000, 4)));
        Field pairs = listOf(new ArrowType.FixedSizeList(2));
        Data vectors = bind(plan(NullableType.of(TensorType.of(DType.INT8, 2)), pairs), stored);
        assertEquals(ByteBuffer.wrap(new byte[] {1, 2, 0, 0}), ((FlatData) NullableData.unwrap(vectors)).values());
        Data lists = bind(plan(NullableType.of(new ListType(TensorType.of(DType.INT8))), pairs), stored);
        assertEquals(0, ((ListData) NullableData.unwrap(lists)).length(1));
    }

    @Test
    void nullTensorsAreBoundAFewAtATime() {
        int rows = 60_001;
        Data nulls = new NullableData(Bytes.allocate(rows), ListData.regular(rows, 0, ints()));
        Part whole = new Part() {
            @Override
            public int[] chunkRows() {
                return new int[] {rows, rows};
            }

            @Override
            public Iterator<StructData> read(Selection selection) {
                return Collections.nCopies(2, new StructData(rows, List.of(nulls)))
                        .iterator();
            }
        };
        Binding images =
                plan(NullableType.of(TensorType.of(DType.INT32, 3, 224, 224)), listOf(ArrowType.List.INSTANCE));
        assertThrows(LimitException.class, () -> bind(images, nulls));

        Part cut = images.cut(whole);
        List<StructData> chunks = new ArrayList<>();
        cut.read(Selection.ALL).forEachRemaining(chunks::add);
        assertArrayEquals(cut.chunkRows(), chunks.stream().mapToInt(Data::rows).toArray());
        assertEquals(2 * rows, IntStream.of(cut.chunkRows()).sum());
        assertEquals(
                images.mostRows(), ((NullableData) images.bind(chunks.get(0), 0).child(0)).nullCount());
    }

    @Test
    void aRowCountsFromTheStartOfTheFile() {
        BadValueException error =
                assertThrows(BadValueException.class, () -> bind(plan(TensorType.of(DType.INT8), INT), ints(1, 1000)));
        assertEquals(101, error.row());
    }

    @Test
    void aDictionaryThatGrowsWithEachChunkCostsOnlyItsRows() {
        List<String> labels =
                IntStream.range(0, 200_000).mapToObj(i -> "label" + i).toList();
        Data all = Utf8.of(labels);
        Binding closed = plan(new CategoryType(labels, false), LABEL);
        Binding open = plan(CategoryType.OPEN, LABEL);
        assertTimeoutPreemptively(Duration.ofSeconds(60), () -> {
            for (int size = 10; size <= labels.size(); size += 10) {
                Data chunk = new DictionaryData(ints(0, size - 1), all.slice(0, size));
                assertEquals(size - 1, ((FlatData) bind(closed, chunk)).values().getInt(4));
                assertEquals(labels.get(size - 1), Utf8.get((ListData) bind(open, chunk), 1));
            }
        });
    }
}

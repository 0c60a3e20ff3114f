package dev.sheaf.tests.reading;

import static dev.sheaf.tests.reading.Reads.all;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sheaf.Sheaf;
import dev.sheaf.column.BooleanTensor;
import dev.sheaf.column.TensorColumn;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Seeded, random nestings of types from pyarrow: read with no record, written again, and read back. */
@Tag("python")
class CombinationsTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int SEEDS = Integer.getInteger("sheaf.seeds", 80);

    @TestFactory
    Stream<DynamicTest> eachColumnGivesTheRowsThatItWasMadeFrom(@TempDir Path folder) throws IOException {
        Reads.runScript("combinations.py", folder, SEEDS);
        List<Path> files;
        try (Stream<Path> entries = Files.list(folder)) {
            files = entries.filter(path -> !path.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
        assertTrue(files.size() > SEEDS * 1.3, "too few Parquet files");
        return files.stream()
                .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(file)));
    }

    private static void check(Path file) throws IOException {
        Object expected = JSON.readValue(
                Path.of(file.toString().replaceFirst("\\w+$", "json")).toFile(), Object.class);
        Path copy = Path.of(file + ".arrow");
        try (var data = Sheaf.open(file)) {
            assertEquals(expected, plain(data.stream().map(row -> row.get("x")).toList()), file.toString());
            data.codec().write(copy, data);
        }
        assertEquals(
                expected,
                plain(all(Sheaf.open(copy)).stream().map(row -> row.get("x")).toList()),
                copy.toString());
    }

    /** A value as Jackson would give it. All numbers in these files are small and whole. */
    private static Object plain(Object value) {
        if (value instanceof Number number) {
            return number.intValue();
        } else if (value instanceof List<?> list) {
            return list.stream().map(CombinationsTest::plain).toList();
        } else if (value instanceof Map.Entry<?, ?> entry) {
            Map<Object, Object> pair = new HashMap<>();
            pair.put("key", entry.getKey());
            pair.put("value", plain(entry.getValue()));
            return pair;
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, Object> fields = new HashMap<>();
            map.forEach((name, field) -> fields.put(name, plain(field)));
            return fields;
        } else if (value instanceof TensorColumn<?, ?, ?> tensor) {
            return nested(tensor, new int[tensor.shape().length], 0);
        }
        return value;
    }

    private static Object nested(TensorColumn<?, ?, ?> tensor, int[] index, int axis) {
        if (axis == index.length) {
            return tensor instanceof BooleanTensor flags ? (Object) flags.get(index) : (Object) number(tensor, index);
        }
        List<Object> items = new ArrayList<>();
        for (index[axis] = 0; index[axis] < tensor.shape()[axis]; index[axis]++) {
            items.add(nested(tensor, index, axis + 1));
        }
        return items;
    }

    private static int number(TensorColumn<?, ?, ?> tensor, int[] index) {
        int place = 0;
        for (int axis = 0; axis < index.length; axis++) {
            place = place * tensor.shape()[axis] + index[axis];
        }
        ByteBuffer values = tensor.buffer();
        return switch (tensor.dtype()) {
            case FLOAT32 -> (int) values.getFloat(place * 4);
            case FLOAT64 -> (int) values.getDouble(place * 8);
            case INT32 -> values.getInt(place * 4);
            default -> values.get(place * tensor.dtype().bytes());
        };
    }
}

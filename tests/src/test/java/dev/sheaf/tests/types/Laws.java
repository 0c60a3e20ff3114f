package dev.sheaf.tests.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batches;
import dev.sheaf.Codec;
import dev.sheaf.Stacker;
import dev.sheaf.WriteOptions;
import dev.sheaf.column.Batch;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What holds for the rows of every record, on every way in and out. */
final class Laws {
    private Laws() {}

    /** Row i read equals row i written, and a stacked batch comes back whole. */
    static <R, B extends Batch<R, B>> void check(Codec<R, B> codec, List<R> rows) throws IOException {
        Object expected = plain(rows);
        B stacked = codec.stack(rows);
        assertThat(plain(stacked.toList())).isEqualTo(expected);
        assertThat(plain(stacked.slice(1, rows.size()).copy().toList())).isEqualTo(plain(rows.subList(1, rows.size())));
        assertThat(stacked.slice(0, 1).concat(stacked.slice(1, rows.size()))).isEqualTo(stacked);
        assertThat(stacked.toString()).contains(rows.size() + " rows");

        Stacker<R, B> stacker = codec.stacker(rows.size());
        for (int round = 0; round < 2; round++) {
            stacker.clear();
            stacker.add(rows.get(rows.size() - 1));
            stacker.clear();
            rows.forEach(stacker::add);
            assertThat(stacker.batch()).isEqualTo(stacked);
        }

        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        try (var writer = codec.writer(Channels.newChannel(stream))) {
            writer.writeBatch(stacked.slice(0, 1));
            writer.writeBatch(stacked.slice(1, rows.size()));
            writer.commit();
        }
        List<R> streamed = new ArrayList<>();
        codec.reader(Channels.newChannel(new ByteArrayInputStream(stream.toByteArray())))
                .forEach(streamed::add);
        assertThat(plain(streamed)).isEqualTo(expected);

        Path file = Files.createTempFile("laws", ".arrow");
        try {
            codec.write(file, rows, WriteOptions.defaults().overwrite().rowsPerBatch(3));
            try (var data = codec.open(file)) {
                assertThat(plain(data.stream().toList())).isEqualTo(expected);
                assertThat(plain(data.get(rows.size() - 1))).isEqualTo(plain(rows.get(rows.size() - 1)));
                assertThat(data.batch(0, rows.size())).isEqualTo(stacked);
                Batches<B> shuffled = data.batches(4).shuffle(1, 0);
                for (Batches<B> batches : List.of(shuffled, shuffled.reuseBuffers())) {
                    List<Object> served = new ArrayList<>();
                    batches.forEach(batch -> batch.toList().forEach(row -> served.add(plain(row))));
                    assertThat(served).containsExactlyInAnyOrderElementsOf((List<?>) expected);
                }
            }
        } finally {
            Files.delete(file);
        }
    }

    /** A value as nested lists, which compare by content. */
    static Object plain(Object value) {
        if (value instanceof Record record) {
            return Arrays.stream(record.getClass().getRecordComponents())
                    .map(part -> plain(component(record, part)))
                    .toList();
        } else if (value instanceof List<?> list) {
            return list.stream().map(Laws::plain).toList();
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> plain(Arrays.asList(entry.getKey(), entry.getValue())))
                    .toList();
        } else if (value instanceof Optional<?> optional) {
            return optional.map(Laws::plain);
        } else if (value != null && value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> plain(Array.get(value, i)))
                    .toList();
        }
        return value;
    }

    static Object component(Record record, RecordComponent part) {
        try {
            return part.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}

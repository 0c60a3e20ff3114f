package dev.sheaf.samples.benchmarks;

import com.jerolba.carpet.CarpetWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Records to Parquet through Carpet, which takes lists of boxes where Sheaf takes arrays. */
public final class CarpetPeer {
    private CarpetPeer() {}

    public record Embedding(long id, List<Float> dense, String text) {}

    public record Sentence(long id, List<Integer> tokens, String text) {}

    public record Advert(long id, List<Float> dense, List<Integer> tokens, String text) {}

    /** The record in Carpet's form, boxed before the clock starts. */
    static Record boxed(Rows.Basic row) {
        float[] floats = row.dense();
        List<Float> dense =
                IntStream.range(0, floats.length).mapToObj(i -> floats[i]).toList();
        List<Integer> tokens = Arrays.stream(row.tokens()).boxed().toList();
        if (row instanceof Rows.Embedding) {
            return new Embedding(row.id(), dense, row.text());
        }
        return row instanceof Rows.Sentence
                ? new Sentence(row.id(), tokens, row.text())
                : new Advert(row.id(), dense, tokens, row.text());
    }

    static <T> void write(Class<T> type, List<Record> rows, OutputStream out) throws IOException {
        try (CarpetWriter<T> writer = new CarpetWriter.Builder<>(out, type)
                .withCompressionCodec(CompressionCodecName.ZSTD)
                .build()) {
            for (Record row : rows) {
                writer.write(type.cast(row));
            }
        }
    }
}

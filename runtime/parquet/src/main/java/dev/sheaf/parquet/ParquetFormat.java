package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Format;
import dev.sheaf.spi.Input;
import dev.sheaf.spi.Sink;
import dev.sheaf.spi.Source;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.Objects;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.parquet.format.CompressionCodec;
import org.jspecify.annotations.Nullable;

/**
 * The Parquet format, which the core finds through {@link java.util.ServiceLoader}. Stateless, and safe in any thread.
 */
public final class ParquetFormat implements Format {
    /** For the service loader. */
    public ParquetFormat() {}

    @Override
    public boolean recognizes(ByteBuffer head) {
        return head.limit() >= 4
                && (Bytes.getInt(head, 0) == Footer.MAGIC || Bytes.getInt(head, 0) == Footer.ENCRYPTED_MAGIC);
    }

    @Override
    public Source open(Input input) {
        return Fault.report(input.name(), () -> "", () -> ParquetSource.open(input));
    }

    @Override
    public boolean writes(String extension) {
        return extension.equals("parquet");
    }

    @Override
    public Sink create(String extension, WritableByteChannel out, Schema schema, @Nullable Compression compression)
            throws IOException {
        CompressionCodec codec = switch (Objects.requireNonNullElse(compression, Compression.ZSTD)) {
            case NONE -> CompressionCodec.UNCOMPRESSED;
            case LZ4 -> CompressionCodec.LZ4_RAW;
            case ZSTD -> CompressionCodec.ZSTD;
        };
        return new ParquetSink(out, schema, codec);
    }
}

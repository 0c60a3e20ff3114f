package dev.sheaf.internal.output;

import dev.sheaf.internal.io.Formats;
import dev.sheaf.internal.store.Check;
import dev.sheaf.internal.store.Storing;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Format;
import dev.sheaf.spi.Sink;
import dev.sheaf.type.StructType;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import org.jspecify.annotations.Nullable;

/** A type in one format and layout: what all shards of an output have in common. */
final class Encoding {
    private final StructType type;
    private final String extension;
    private final Settings settings;
    private final Format format;
    private final Storing first;
    private boolean started;

    Encoding(StructType type, String extension, Settings settings) {
        this.type = type;
        this.extension = extension;
        this.settings = settings;
        this.format = Formats.forExtension(extension);
        this.first = plan();
    }

    private Storing plan() {
        return Storing.of(type, settings.layout(), extension.equals(Targets.PARQUET));
    }

    /** Hugging Face names its streams {@code .arrow}. */
    String shardExtension() {
        return first.features() != null && extension.equals(Targets.ARROW_STREAM) ? Targets.ARROW_FILE : extension;
    }

    /** The text of {@code dataset_info.json}, in Hugging Face's layout. */
    @Nullable
    String info() {
        String features = first.features();
        return features == null ? null : Manifest.info(features, settings.metadata());
    }

    @Nullable
    Check check() {
        return first.check();
    }

    /** Starts a file, with vocabularies of its own. The sink takes columns, and lowers them itself. */
    Encoder start(WritableByteChannel out) throws IOException {
        Storing storing = started ? plan() : first;
        started = true;
        return new Encoder(
                storing,
                format.create(extension, out, settings.metadata().addTo(storing.schema()), settings.compression()));
    }

    /** One file being written. */
    record Encoder(Storing storing, Sink sink) {
        void write(StructData columns) throws IOException {
            storing.write(columns, sink);
        }
    }
}

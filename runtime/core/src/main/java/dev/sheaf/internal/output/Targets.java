package dev.sheaf.internal.output;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.internal.io.Formats;
import dev.sheaf.spi.Layout;
import dev.sheaf.type.StructType;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/** Decides what a path or channel is to hold. Stateless. */
public final class Targets {
    static final String ARROW_FILE = "arrow";
    static final String ARROW_STREAM = "arrows";
    static final String PARQUET = "parquet";

    private static final long HUGGING_FACE_SHARD_BYTES = 500_000_000;

    private Targets() {}

    /** A stream, unless the settings name another format. */
    public static Target open(StructType type, WritableByteChannel channel, Settings settings) {
        if (settings.shardBytes() > 0) {
            throw new IllegalArgumentException("a channel cannot be cut into shards; write to a folder's path");
        }
        Encoding encoding = new Encoding(type, Objects.requireNonNullElse(settings.format(), ARROW_STREAM), settings);
        try {
            return new ChannelTarget(channel, encoding);
        } catch (IOException e) {
            throw failure(ChannelTarget.NAME, e);
        }
    }

    /** A folder if the settings ask for shards, or for Hugging Face with no format in the name; else a file. */
    public static Target open(StructType type, Path path, Settings settings) {
        String extension = extensionOf(path);
        boolean named = namesFormat(extension);
        boolean huggingFace = settings.layout() == Layout.HUGGING_FACE;
        boolean folder = settings.shardBytes() > 0 || (huggingFace && !named);
        String format = settings.format();
        if (format == null) {
            if (!named && !folder && !promisesNothing(extension)) {
                throw new UnsupportedException(Text.printable(path.toString()) + ": no format has the extension "
                        + Text.quote("." + extension) + "; use .arrow, .feather, .arrows or .parquet, "
                        + "or name one with WriteOptions.format");
            }
            // load_from_disk reads only streams.
            boolean stream = folder && huggingFace && !extension.equals(PARQUET);
            format = stream ? ARROW_STREAM : named ? extension : ARROW_FILE;
        }
        Encoding encoding = new Encoding(type, format, settings);
        try {
            long shardBytes = settings.shardBytes() > 0 ? settings.shardBytes() : HUGGING_FACE_SHARD_BYTES;
            return folder
                    ? new FolderTarget(path, encoding, shardBytes, settings.overwrite())
                    : new FileTarget(path, encoding, settings.overwrite());
        } catch (FileAlreadyExistsException e) {
            throw new StorageException(
                    path.toString(),
                    "exists already; write to another path, or add overwrite() to the WriteOptions",
                    null);
        } catch (IOException e) {
            throw failure(path.toString(), e);
        }
    }

    static StorageException failure(String name, IOException cause) {
        return new StorageException(name, "could not be written: " + Text.printable(cause.toString()), cause);
    }

    static String extensionOf(Path path) {
        String name = String.valueOf(path.getFileName());
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    static boolean namesFormat(String extension) {
        try {
            Formats.forExtension(extension);
            return true;
        } catch (UnsupportedException e) {
            // The name means Parquet even where that module is absent.
            return extension.equals(PARQUET);
        }
    }

    /** Whether nobody would take a file with this extension for one of some other format. */
    private static boolean promisesNothing(String extension) {
        return extension.matches("tmp|temp|part|bin|dat|data|ipc|[0-9]*");
    }
}

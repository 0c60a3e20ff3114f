package dev.sheaf.internal.output;

import dev.sheaf.memory.StructData;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A new file that rows are written to. */
final class DiskFile {
    private final PagedChannel channel;
    private final Encoding.Encoder encoder;

    /** The file exists and is empty. */
    DiskFile(Path path, Encoding encoding) throws IOException {
        channel = new PagedChannel(FileChannel.open(path, StandardOpenOption.WRITE));
        boolean interrupted = Thread.interrupted();
        try {
            encoder = encoding.start(channel);
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        } finally {
            Disk.restoreInterrupt(interrupted);
        }
    }

    void write(StructData columns) throws IOException {
        Disk.uninterrupted(() -> encoder.write(columns));
    }

    long bytes() {
        return encoder.sink().bytes();
    }

    /** Completes the file, forces it to disk and closes it. Later calls do nothing. */
    void finish() throws IOException {
        if (channel.isOpen()) {
            try (channel) {
                Disk.uninterrupted(() -> {
                    encoder.sink().finish();
                    channel.force();
                });
            }
        }
    }

    void close() {
        try {
            channel.close();
        } catch (IOException e) {
            // The file is about to be deleted.
        }
    }
}

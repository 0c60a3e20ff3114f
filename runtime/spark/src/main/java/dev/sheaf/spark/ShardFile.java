package dev.sheaf.spark;

import dev.sheaf.internal.folder.Additions;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.internal.io.MappedInput;
import dev.sheaf.internal.io.Ranges;
import dev.sheaf.spi.Input;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;

/**
 * One file of a dataset, as the driver finds it and a task opens it.
 *
 * @param relative its name below the folder that was searched; empty if it was named itself
 */
record ShardFile(URI uri, String relative, long size, Additions additions) implements Serializable {

    /** An open file. Chunks that were read stay valid after it is closed. */
    record Open(Shard shard, Closeable stream) implements Closeable {
        @Override
        public void close() throws IOException {
            stream.close();
        }
    }

    /** A local file is mapped; of any other, only the ranges that are asked for are fetched. */
    Open open(Configuration hadoop) throws IOException {
        Location location = Location.of(new Path(uri), hadoop);
        java.nio.file.Path local = location.local();
        if (local != null) {
            return new Open(additions.open(MappedInput.open(local)), () -> {});
        }
        FSDataInputStream stream = location.files().open(location.path());
        try {
            return new Open(additions.open(new Remote(location.path().toString(), size, stream)), stream);
        } catch (RuntimeException e) {
            stream.close();
            throw e;
        }
    }

    private record Remote(String name, long size, FSDataInputStream stream) implements Input {
        @Override
        public ByteBuffer read(long position, int length) {
            Ranges.check(this, position, length);
            byte[] bytes = new byte[length];
            try {
                if (length > 0) {
                    stream.readFully(position, bytes);
                }
            } catch (IOException e) {
                throw Location.failure(name, "read", e);
            }
            return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        }
    }
}

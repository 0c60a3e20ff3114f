package dev.sheaf.spark;

import java.io.IOException;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** The local disk under the scheme {@code remote}, which Sheaf can reach only through Hadoop. It counts, and can fail. */
public final class RemoteFiles extends RawLocalFileSystem {
    static final AtomicLong BYTES_READ = new AtomicLong();
    static final AtomicInteger OPEN = new AtomicInteger();
    /** The rename that brings this to 0 fails. */
    static final AtomicInteger RENAMES_LEFT = new AtomicInteger();
    /** Runs after each rename. */
    static volatile Runnable watcher = () -> {};

    static String uri(java.nio.file.Path path) {
        return "remote:" + path.toUri().getPath();
    }

    @Override
    public URI getUri() {
        return URI.create("remote:///");
    }

    @Override
    public String getScheme() {
        return "remote";
    }

    /** As on HDFS, it does not replace a file. */
    @Override
    public boolean rename(Path from, Path to) throws IOException {
        if (RENAMES_LEFT.decrementAndGet() == 0) {
            throw new IOException("the store is away");
        }
        boolean moved = !exists(to) && super.rename(from, to);
        watcher.run();
        return moved;
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        FSDataInputStream in = super.open(path, bufferSize);
        OPEN.incrementAndGet();
        return new FSDataInputStream(new FSInputStream() {
            private boolean closed;

            @Override
            public int read() throws IOException {
                BYTES_READ.incrementAndGet();
                return in.read();
            }

            @Override
            public int read(byte[] into, int at, int length) throws IOException {
                int count = in.read(into, at, length);
                BYTES_READ.addAndGet(Math.max(0, count));
                return count;
            }

            @Override
            public void seek(long position) throws IOException {
                in.seek(position);
            }

            @Override
            public long getPos() throws IOException {
                return in.getPos();
            }

            @Override
            public boolean seekToNewSource(long position) {
                return false;
            }

            @Override
            public void close() throws IOException {
                OPEN.addAndGet(closed ? 0 : -1);
                closed = true;
                in.close();
            }
        });
    }
}

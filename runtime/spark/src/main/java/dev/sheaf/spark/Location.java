package dev.sheaf.spark;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.jspecify.annotations.Nullable;

/** A file or folder on one of Hadoop's file systems. */
record Location(FileSystem files, Path path) {
    static Location of(Path path, Configuration hadoop) throws IOException {
        FileSystem files = path.getFileSystem(hadoop);
        // Checksums in side files would go stale as soon as the core changed the folder.
        return new Location(
                files instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : files,
                files.makeQualified(path));
    }

    /** The path on the JDK's own file system, if that is where it lies. */
    java.nio.file.@Nullable Path local() {
        return "file".equals(path.toUri().getScheme()) ? new java.io.File(path.toUri()).toPath() : null;
    }

    /** A path below this one. The name is no URI, so a colon in it is a colon. */
    Path child(String name) {
        return new Path(path, new Path(null, null, "./" + name));
    }

    /** Puts what was written on disk, where the file system can, before old data is deleted in its favour. */
    static void force(FSDataOutputStream out) throws IOException {
        if (out.hasCapability(StreamCapabilities.HSYNC)) {
            out.hsync();
        }
    }

    static StorageException failure(Object path, String verb, IOException cause) {
        return new StorageException(
                path.toString(), "cannot " + verb + " it: " + Text.printable(cause.toString()), cause);
    }
}

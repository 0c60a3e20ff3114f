package dev.sheaf.internal.output;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.store.Check;
import dev.sheaf.memory.StructData;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One file, written under a hidden name beside its place. */
final class FileTarget implements Target {
    private final String name;
    private final Path place;
    private final Path hidden;
    private final Encoding encoding;
    private final boolean overwrite;
    private final DiskFile file;

    FileTarget(Path path, Encoding encoding, boolean overwrite) throws IOException {
        this.name = path.toString();
        this.encoding = encoding;
        this.overwrite = overwrite;
        refuseOccupied(path);
        place = Disk.resolve(path);
        hidden = Files.createFile(place.resolveSibling(Disk.hiddenName(place)));
        try {
            file = new DiskFile(hidden, encoding);
        } catch (IOException | RuntimeException e) {
            Disk.delete(hidden);
            throw e;
        }
        Disk.copyPermissions(place, hidden);
    }

    private void refuseOccupied(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new StorageException(
                    name, "is a folder; name a file in it, or ask for shards with WriteOptions.shardSize", null);
        } else if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new StorageException(name, "is a pipe or device; open a channel to it, and write to that", null);
        } else if (Files.exists(path) && !overwrite) {
            throw new FileAlreadyExistsException(name);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public @Nullable Check check() {
        return encoding.check();
    }

    @Override
    public boolean takesAnyThread() {
        return true;
    }

    @Override
    public void write(StructData columns) throws IOException {
        file.write(columns);
    }

    @Override
    public long bytes() {
        return file.bytes();
    }

    @Override
    public void finish() throws IOException {
        file.finish();
    }

    @Override
    public void publish() throws IOException {
        if (overwrite) {
            Disk.replace(hidden, place);
        } else {
            Disk.moveIfAbsent(hidden, place);
        }
        Disk.forceFolder(Disk.parentOf(place));
    }

    @Override
    public String leave() throws IOException {
        finish();
        return "the rows are kept in " + Text.printable(hidden.toString());
    }

    @Override
    public void discard() {
        file.close();
        Disk.delete(hidden);
    }
}

package dev.sheaf.internal.output;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.store.Check;
import dev.sheaf.memory.StructData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shards and the {@code state.json} that lists them, written in a hidden folder. */
final class FolderTarget implements Target {
    private final String name;
    private final Path place;
    private final Path hidden;
    private final Encoding encoding;
    private final long shardBytes;
    private final boolean overwrite;
    private final List<String> shards = new ArrayList<>();
    private DiskFile shard;
    private boolean shardHasRows;
    private long earlierBytes;
    private boolean finished;

    FolderTarget(Path path, Encoding encoding, long shardBytes, boolean overwrite) throws IOException {
        this.name = path.toString();
        this.encoding = encoding;
        this.shardBytes = shardBytes;
        this.overwrite = overwrite;
        place = Disk.resolve(path);
        if (Files.exists(place)) {
            refuseOccupied();
        }
        hidden = Files.createDirectory(workplace().resolve(Disk.hiddenName(place)));
        Disk.copyPermissions(place, hidden);
        try {
            shard = startShard();
        } catch (IOException | RuntimeException e) {
            deleteHidden();
            throw e;
        }
    }

    private void refuseOccupied() throws IOException {
        if (!Files.isDirectory(place)) {
            throw new StorageException(name, "is a file, but these options write a folder; choose another path", null);
        }
        if (overwrite) {
            Manifest.ownFiles(place, name);
        } else if (!Manifest.visibleNames(place).isEmpty()) {
            throw new FileAlreadyExistsException(name);
        }
    }

    /** Beside the target, unless nothing could be moved from there into it, as when it is a mounted volume. */
    private Path workplace() {
        Path parent = Disk.parentOf(place);
        try {
            boolean beside = !Files.isDirectory(place)
                    || (Files.isWritable(parent) && Files.getFileStore(parent).equals(Files.getFileStore(place)));
            return beside ? parent : place;
        } catch (IOException e) {
            return place;
        }
    }

    private DiskFile startShard() throws IOException {
        String file = String.format(Locale.ROOT, "data-%05d.%s", shards.size(), encoding.shardExtension());
        shards.add(file);
        return new DiskFile(Files.createFile(hidden.resolve(file)), encoding);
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
        if (shardHasRows && shard.bytes() + columns.bytes() > shardBytes) {
            shard.finish();
            long size = shard.bytes();
            shard = startShard();
            earlierBytes += size;
        }
        shard.write(columns);
        shardHasRows = true;
    }

    @Override
    public long bytes() {
        return earlierBytes + shard.bytes();
    }

    @Override
    public void finish() throws IOException {
        if (finished) {
            return;
        }
        shard.finish();
        for (int i = 0; i < shards.size(); i++) {
            String counted =
                    String.format(Locale.ROOT, "data-%05d-of-%05d.%s", i, shards.size(), encoding.shardExtension());
            Disk.replace(hidden.resolve(shards.get(i)), hidden.resolve(counted));
            shards.set(i, counted);
        }
        String info = encoding.info();
        if (info != null) {
            Disk.write(hidden.resolve(Manifest.INFO), info);
        }
        Disk.write(hidden.resolve(Manifest.STATE), Manifest.state(shards));
        Disk.forceFolder(hidden);
        finished = true;
    }

    @Override
    public void publish() throws IOException {
        if (!Files.exists(place)) {
            // Should a folder come in between, this fails unless that is empty.
            Disk.replace(hidden, place);
            Disk.forceFolder(Disk.parentOf(place));
            return;
        }
        refuseOccupied();
        new FolderSwap(hidden, place, name).run(shards, overwrite);
        deleteHidden();
    }

    @Override
    public String leave() throws IOException {
        finish();
        return "the rows are kept in " + Text.printable(hidden.toString());
    }

    @Override
    public void discard() {
        shard.close();
        deleteHidden();
    }

    private void deleteHidden() {
        try (Stream<Path> files = Files.list(hidden)) {
            files.forEach(Disk::delete);
        } catch (IOException | UncheckedIOException e) {
            // It is gone already, or stays hidden.
        }
        Disk.delete(hidden);
    }
}

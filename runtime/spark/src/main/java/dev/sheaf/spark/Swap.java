package dev.sheaf.spark;

import dev.sheaf.internal.output.Manifest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/**
 * Moves staged shards into a folder. After each step its {@code state.json} lists the whole old dataset or the whole
 * new one; a folder that has none is given one first.
 */
final class Swap {
    private static final Set<String> HDFS_SCHEMES = Set.of("hdfs", "webhdfs", "swebhdfs");

    private final FileSystem files;
    private final Location folder;
    private final Location staging;
    private final Configuration hadoop;
    private final Deque<Step> undo = new ArrayDeque<>();

    Swap(Location folder, Location staging, Configuration hadoop) {
        this.files = folder.files();
        this.folder = folder;
        this.staging = staging;
        this.hadoop = hadoop;
    }

    /**
     * If it throws, the folder holds the old dataset.
     *
     * @param kept those of the old shards that stay
     * @param moves each staged file's name in the folder
     */
    void run(List<String> old, List<String> kept, Map<String, String> moves) throws IOException {
        Path state = folder.child(Manifest.STATE);
        Path info = folder.child(Manifest.INFO);
        try {
            if (!files.exists(state)) {
                // With no old shards, this marks a write that has not finished.
                move(stageState(old), state);
                undo.push(() -> delete(state));
            }
            for (Map.Entry<String, String> shard : moves.entrySet()) {
                move(staging.child(shard.getKey()), folder.child(shard.getValue()));
                undo.push(() -> delete(folder.child(shard.getValue())));
            }
            // Hugging Face's features would give the new columns the old ones' meaning.
            if (files.exists(info)) {
                move(info, staging.child(Manifest.INFO));
                undo.push(() -> move(staging.child(Manifest.INFO), info));
            }
            replace(
                    stageState(Stream.concat(kept.stream(), moves.values().stream())
                            .toList()),
                    state);
        } catch (IOException | RuntimeException e) {
            rollBack(e);
            throw e;
        }
        Set<String> staying = new HashSet<>(kept);
        old.stream()
                .filter(shard -> !staying.contains(shard))
                .forEach(shard -> Step.tidy(() -> delete(folder.child(shard))));
    }

    private Path stageState(List<String> shards) throws IOException {
        Path staged = staging.child(Manifest.STATE);
        write(staged, Manifest.state(shards).getBytes(StandardCharsets.UTF_8));
        return staged;
    }

    private void move(Path from, Path to) throws IOException {
        if (!files.rename(from, to)) {
            throw new IOException(
                    "cannot move " + from + " to " + to + "; every executor must see the same folder as the driver");
        }
    }

    private void delete(Path file) throws IOException {
        if (!files.delete(file, false) && files.exists(file)) {
            throw new IOException("cannot delete " + file);
        }
    }

    /** HDFS renames over a file only through its newer interface; an object store replaces one as it is written. */
    private void replace(Path from, Path to) throws IOException {
        byte[] before = read(to);
        // A request can take effect and still fail, and the new state must not outlive its shards.
        undo.push(() -> {
            if (!files.exists(to) || !Arrays.equals(read(to), before)) {
                write(to, before);
            }
        });
        java.nio.file.Path local = new Location(files, to).local();
        if (local != null) {
            Files.move(
                    Objects.requireNonNull(new Location(files, from).local()),
                    local,
                    java.nio.file.StandardCopyOption.ATOMIC_MOVE);
        } else if (HDFS_SCHEMES.contains(to.toUri().getScheme())) {
            FileContext.getFileContext(to.toUri(), hadoop).rename(from, to, Options.Rename.OVERWRITE);
        } else {
            write(to, read(from));
        }
    }

    private byte[] read(Path file) throws IOException {
        try (InputStream in = files.open(file)) {
            return in.readAllBytes();
        }
    }

    private void write(Path file, byte[] content) throws IOException {
        try (FSDataOutputStream out = files.create(file, true)) {
            out.write(content);
            Location.force(out);
        }
    }

    /** It stops at the first failure, so that a state stays for as long as it hides a new shard. */
    private void rollBack(Exception cause) {
        try {
            while (!undo.isEmpty()) {
                undo.pop().run();
            }
        } catch (IOException e) {
            cause.addSuppressed(e);
        }
    }
}

package dev.sheaf.cli.output;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.output.Manifest;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A folder with a dataset for each split, listed as Hugging Face lists them. They are written in a hidden folder
 * inside it, and take the place of the old ones only when all are whole. For one thread.
 */
public final class SplitFolder implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path folder;
    private final List<String> names;
    private final boolean overwrite;
    private final boolean existed;
    private final Path hidden;
    private boolean committed;
    /** True while the hidden folder holds the only copy of something old. */
    private boolean holdsOld;

    /** Refuses now what the commit would refuse. */
    public SplitFolder(Path folder, List<String> splits, boolean overwrite) throws IOException {
        this.folder = folder;
        this.names = folderNames(splits);
        this.overwrite = overwrite;
        existed = Guard.isTaken(folder);
        if (existed && !Files.isDirectory(folder)) {
            throw new StorageException(
                    folder.toString(), "is a file, but splits need a folder; choose another path", null);
        }
        if (existed) {
            replaced();
        } else {
            Files.createDirectories(folder);
        }
        hidden = Files.createTempDirectory(folder, ".partial");
    }

    /** A split found in nested folders has a slash in its name, and a reader skips names that start with . or _. */
    private static List<String> folderNames(List<String> splits) {
        Set<String> taken = new HashSet<>(Set.of(Manifest.SPLITS));
        List<String> names = new ArrayList<>();
        for (String split : splits) {
            String name = split.replaceAll("[/\\\\:*?\"<>|\\p{Cntrl}]", "_").replaceFirst("^(?=[._]|$)", "split");
            while (!taken.add(name.toLowerCase(Locale.ROOT))) {
                name += "_";
            }
            names.add(name);
        }
        return names;
    }

    /** Where a split is to be written. */
    public Path placeOf(int split) {
        return hidden.resolve("new").resolve(names.get(split));
    }

    /** The entries of the old dataset. It throws if anything else is in the way, or inside one of them. */
    private List<Path> replaced() throws IOException {
        Set<Path> own = new HashSet<>(filesOfDataset(folder));
        own.add(folder.resolve(Manifest.SPLITS));
        for (JsonNode split : read(folder.resolve(Manifest.SPLITS)).path("splits")) {
            own.add(folder.resolve(split.asText()));
            own.addAll(filesOfDataset(folder.resolve(split.asText())));
        }
        List<Path> old = new ArrayList<>();
        for (Path entry : entries(folder)) {
            String name = String.valueOf(entry.getFileName());
            if (!overwrite && !Manifest.isHidden(name)) {
                throw Guard.taken(folder);
            }
            if (own.contains(entry) || names.contains(name)) {
                requireOwn(entry, own);
                old.add(entry);
            }
        }
        return old;
    }

    private void requireOwn(Path entry, Set<Path> own) throws IOException {
        if (!own.contains(entry)) {
            throw new StorageException(
                    folder.toString(),
                    "holds " + Text.quote(folder.relativize(entry).toString())
                            + ", which is no part of a dataset to overwrite; remove it yourself, or choose another folder",
                    null);
        }
        for (Path inner : entries(entry)) {
            requireOwn(inner, own);
        }
    }

    private static List<Path> filesOfDataset(Path dataset) throws IOException {
        JsonNode shards = read(dataset.resolve(Manifest.STATE)).path(Manifest.FILES);
        return !shards.isArray()
                ? List.of()
                : Stream.concat(Stream.of(Manifest.STATE, Manifest.INFO), shards.findValuesAsText("filename").stream())
                        .map(dataset::resolve)
                        .toList();
    }

    private static JsonNode read(Path file) throws IOException {
        try {
            return Files.isRegularFile(file) ? JSON.readTree(Files.readAllBytes(file)) : JSON.missingNode();
        } catch (JacksonException e) {
            throw new BadFileException(file.toString(), "it is not JSON, so its folder is no dataset to overwrite", e);
        }
    }

    /** None for a file or a link. */
    private static List<Path> entries(Path path) throws IOException {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.sorted().toList();
        }
    }

    /** Moves the old dataset out and the new one in. If a move fails, those before it are undone. */
    public void commit() throws IOException {
        Path fresh = hidden.resolve("new");
        Path listing = Files.write(fresh.resolve(Manifest.SPLITS), JSON.writeValueAsBytes(Map.of("splits", names)));
        try (FileChannel channel = FileChannel.open(listing, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        Path old = Files.createDirectory(hidden.resolve("old"));
        // The listing goes last and comes first, so that in between a reader misses splits and says so.
        List<Path> outgoing = new ArrayList<>(replaced());
        outgoing.sort(Comparator.comparing(entry -> entry.endsWith(Manifest.SPLITS)));
        List<Map.Entry<Path, Path>> moves = new ArrayList<>();
        outgoing.forEach(entry -> moves.add(Map.entry(entry, old.resolve(entry.getFileName()))));
        Stream.concat(Stream.of(Manifest.SPLITS), names.stream())
                .forEach(name -> moves.add(Map.entry(fresh.resolve(name), folder.resolve(name))));
        moveAll(moves);
        committed = true;
    }

    private void moveAll(List<Map.Entry<Path, Path>> moves) throws IOException {
        Deque<Map.Entry<Path, Path>> done = new ArrayDeque<>();
        holdsOld = true;
        try {
            for (Map.Entry<Path, Path> move : moves) {
                Files.move(move.getKey(), move.getValue());
                done.push(move);
            }
        } catch (IOException e) {
            for (Map.Entry<Path, Path> move : done) {
                Files.move(move.getValue(), move.getKey());
            }
            holdsOld = false;
            throw e;
        }
        holdsOld = false;
    }

    /** Deletes what was replaced or, with no commit, what was written. */
    @Override
    public void close() throws IOException {
        if (!holdsOld) {
            delete(hidden);
        }
        if (!committed && !existed && entries(folder).isEmpty()) {
            Files.delete(folder);
        }
    }

    private static void delete(Path path) throws IOException {
        for (Path entry : entries(path)) {
            delete(entry);
        }
        Files.delete(path);
    }
}

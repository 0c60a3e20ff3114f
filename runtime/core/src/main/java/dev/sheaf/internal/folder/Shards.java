package dev.sheaf.internal.folder;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.io.MappedInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens the files that some paths stand for. Stateless. */
public final class Shards {
    private Shards() {}

    /**
     * The files of each path in turn; those of a folder in natural order. Only a saved dataset with no rows has none.
     *
     * @param split the split to take from each folder, or null if there must be just one
     */
    public static List<Shard> open(List<Path> paths, @Nullable String split, Path scratchFolder) {
        return find(paths, split).stream()
                .map(found -> found.additions().open(MappedInput.open(found.file(), scratchFolder)))
                .toList();
    }

    /** A file that is not open yet. */
    public record Found(Path file, Additions additions) {}

    /** As {@link #open}, for a caller that opens the files elsewhere. */
    public static List<Found> find(List<Path> paths, @Nullable String split) {
        List<Found> shards = new ArrayList<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                shards.addAll(inFolder(path, split));
                continue;
            }
            shards.add(new Found(path, Additions.NONE));
            if (split != null && Files.exists(path) && !Splits.isNamedBy(path, split)) {
                throw new StorageException(
                        path.toString(),
                        "it is one file, with no split " + Text.quote(split) + "; open its folder, or ask for no split",
                        null);
            }
        }
        return shards;
    }

    /** The names of a folder's splits, or none if it is a file or one plain dataset. */
    public static List<String> splits(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        List<String> saved = SavedFolder.splits(path);
        if (saved != null) {
            return saved;
        }
        return SavedFolder.files(path) != null ? List.of() : new Splits(path, Listing.dataFiles(path)).names();
    }

    private static List<Found> inFolder(Path folder, @Nullable String split) {
        List<String> saved = SavedFolder.splits(folder);
        if (saved != null) {
            String chosen = split == null && saved.size() == 1 ? saved.get(0) : split;
            if (chosen == null || !saved.contains(chosen)) {
                throw Splits.refusal(folder, saved, split);
            }
            Path inner = SavedFolder.inside(folder, chosen, "dataset_dict.json");
            return withAdditions(
                    inner, Objects.requireNonNullElseGet(SavedFolder.files(inner), () -> Listing.dataFiles(inner)));
        }
        List<Path> listed = SavedFolder.files(folder);
        if (listed == null) {
            List<Path> files = new Splits(folder, Listing.dataFiles(folder)).choose(split);
            Numbering.check(files);
            return withAdditions(folder, files);
        }
        if (split != null && !split.equals(SavedFolder.splitName(folder)) && !Splits.isNamedBy(folder, split)) {
            throw Splits.refusal(folder, List.of(), split);
        }
        return withAdditions(folder, listed);
    }

    private static List<Found> withAdditions(Path folder, List<Path> files) {
        Partitions partitions = new Partitions(folder, files);
        Map<String, String> shared = Features.metadataIn(folder);
        Map<Path, Map<String, String>> features = new HashMap<>();
        List<Found> shards = new ArrayList<>();
        for (Path file : files) {
            Path parent = file.resolveSibling("");
            Map<String, String> own =
                    parent.equals(folder) ? shared : features.computeIfAbsent(parent, Features::metadataIn);
            shards.add(new Found(file, new Additions(own.isEmpty() ? shared : own, partitions.keysOf(file))));
        }
        return shards;
    }
}

package dev.sheaf.internal.folder;

import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.io.Formats;
import dev.sheaf.internal.io.MappedInput;
import dev.sheaf.spi.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** Opens the files that some paths stand for. Stateless. */
public final class Shards {
    private Shards() {}

    /**
     * The files of each path in turn; those of a folder in natural order. Only a saved dataset with no rows has none.
     *
     * @param split the split to take from each folder, or null if there must be just one
     */
    public static List<Shard> open(List<Path> paths, @Nullable String split) {
        List<Shard> shards = new ArrayList<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                shards.addAll(openFolder(path, split));
                continue;
            }
            shards.add(new Shard(path.toString(), Formats.open(MappedInput.open(path))));
            if (split != null && !Splits.isNamedBy(path, split)) {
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

    private static List<Shard> openFolder(Path folder, @Nullable String split) {
        List<String> saved = SavedFolder.splits(folder);
        if (saved != null) {
            String chosen = split == null && saved.size() == 1 ? saved.get(0) : split;
            if (chosen == null || !saved.contains(chosen)) {
                throw Splits.refusal(folder, saved, split);
            }
            Path inner = SavedFolder.inside(folder, chosen, "dataset_dict.json");
            return openFiles(
                    inner, Objects.requireNonNullElseGet(SavedFolder.files(inner), () -> Listing.dataFiles(inner)));
        }
        List<Path> listed = SavedFolder.files(folder);
        if (listed == null) {
            List<Path> files = new Splits(folder, Listing.dataFiles(folder)).choose(split);
            Numbering.check(files);
            return openFiles(folder, files);
        }
        if (split != null && !split.equals(SavedFolder.splitName(folder)) && !Splits.isNamedBy(folder, split)) {
            throw Splits.refusal(folder, List.of(), split);
        }
        return openFiles(folder, listed);
    }

    private static List<Shard> openFiles(Path folder, List<Path> files) {
        Partitions partitions = new Partitions(folder, files);
        Map<String, String> shared = Features.metadataIn(folder);
        Map<Path, Map<String, String>> features = new HashMap<>();
        List<Shard> shards = new ArrayList<>();
        for (Path file : files) {
            Path parent = file.resolveSibling("");
            Map<String, String> own =
                    parent.equals(folder) ? shared : features.computeIfAbsent(parent, Features::metadataIn);
            Source source = Formats.open(MappedInput.open(file));
            shards.add(new Shard(
                    file.toString(), partitions.addTo(withMetadata(source, own.isEmpty() ? shared : own), file)));
        }
        return shards;
    }

    private static Source withMetadata(Source source, Map<String, String> more) {
        if (more.isEmpty()) {
            return source;
        }
        Map<String, String> metadata = new LinkedHashMap<>(source.schema().getCustomMetadata());
        metadata.putAll(more);
        return new PlainSource(new Schema(source.schema().getFields(), metadata), source.parts());
    }
}

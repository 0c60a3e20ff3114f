package dev.sheaf.internal.folder;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.StorageException;
import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the JSON files that list a folder's splits and shards, as Hugging Face's {@code save_to_disk} writes them. */
final class SavedFolder {
    private static final String STATE = "state.json";

    private SavedFolder() {}

    /** The splits in {@code dataset_dict.json}, or null if the folder has none. */
    static @Nullable List<String> splits(Path folder) {
        Path file = folder.resolve("dataset_dict.json");
        JsonNode dict = Json.read(file);
        if (dict.isMissingNode()) {
            return null;
        }
        if (!dict.path("splits").isArray()) {
            throw new BadFileException(file.toString(), "expected a list of splits in it, found none");
        }
        List<String> splits = new ArrayList<>();
        dict.path("splits").forEach(split -> splits.add(split.asText()));
        return splits;
    }

    /** The shards in {@code state.json}, in its order, or null if the folder has no such list. */
    static @Nullable List<Path> files(Path folder) {
        JsonNode state = Json.read(folder.resolve(STATE));
        JsonNode listed = state.path("_data_files");
        if (listed.isMissingNode()) {
            return null;
        }
        if (!listed.isArray()) {
            throw new BadFileException(folder.resolve(STATE).toString(), "expected a list in _data_files, found none");
        }
        if (!state.path("_indices_data_files").isEmpty()
                || !state.path("_indices_files").isEmpty()) {
            throw new UnsupportedException(
                    Text.printable(folder.toString())
                            + ": an early version of datasets saved it with a separate selection of rows; call flatten_indices() and save it again");
        }
        // datasets saves a dataset of no rows as its features and no shard.
        if (listed.isEmpty() && Features.metadataIn(folder).isEmpty()) {
            throw new BadFileException(
                    folder.resolve(STATE).toString(),
                    "it lists no shards, so the write did not finish; write the dataset again");
        }
        List<Path> files = new ArrayList<>();
        listed.forEach(entry -> files.add(inside(folder, entry.path("filename").asText(""), STATE)));
        return files;
    }

    /** The split that {@code state.json} names, or the empty string. */
    static String splitName(Path folder) {
        return Json.read(folder.resolve(STATE)).path("_split").asText("");
    }

    /** The path for a name that a JSON file lists. Neither the name nor a link may lead out of the folder. */
    static Path inside(Path folder, String name, String listing) {
        String source = folder.resolve(listing).toString();
        try {
            Path relative = folder.getFileSystem().getPath(name).normalize();
            if (relative.toString().isEmpty() || relative.getRoot() != null || relative.startsWith("..")) {
                throw new BadFileException(
                        source, "expected the name of a file inside its folder, found " + Text.quote(name));
            }
            Path path = folder.resolve(relative);
            if (!Files.exists(path)) {
                throw new StorageException(path.toString(), listing + " lists it, but it is missing", null);
            }
            if (!mayOpen(folder.toRealPath(), path.toRealPath())) {
                throw new BadFileException(
                        source,
                        "it lists " + Text.quote(name) + ", a link that leads outside its folder;"
                                + " if you trust the link, open the files by their own paths");
            }
            return path;
        } catch (InvalidPathException e) {
            throw new BadFileException(source, "expected a file name, found " + Text.quote(name), e);
        } catch (IOException e) {
            throw new StorageException(
                    source, "cannot follow " + Text.quote(name) + ": " + Text.printable(e.toString()), e);
        }
    }

    /** In Hugging Face's cache, each file of REPO/snapshots is a link into REPO/blobs. */
    private static boolean mayOpen(Path folder, Path target) {
        Path blobs = target.resolveSibling("");
        return target.startsWith(folder)
                || (blobs.endsWith("blobs") && folder.startsWith(blobs.resolveSibling("snapshots")));
    }
}

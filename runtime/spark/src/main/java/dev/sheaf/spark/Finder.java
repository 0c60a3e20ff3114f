package dev.sheaf.spark;

import dev.sheaf.errors.StorageException;
import dev.sheaf.internal.folder.Shards;
import dev.sheaf.internal.output.Manifest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;

/**
 * Finds a dataset's files by the core's rules. Those are written for the JDK's paths, so a folder on another file
 * system is shown to them as an outline: its names and its manifests in a zip file system, with none of its data.
 */
final class Finder {
    private static final Set<String> MANIFESTS = Set.of(Manifest.STATE, Manifest.INFO, Manifest.SPLITS);
    /** The core refuses a longer one by its size. */
    private static final int MANIFEST_BYTES = (64 << 20) + 1;
    /** Enough to tell the format of a file with no extension. */
    private static final int HEAD_BYTES = 16;

    private final Location root;
    private final Map<Path, Long> sizes = new HashMap<>();

    private Finder(Location root) {
        this.root = root;
    }

    /** The files of each path in turn. A path that does not exist may be a pattern. */
    static List<ShardFile> find(List<String> paths, Settings settings) {
        List<ShardFile> found = new ArrayList<>();
        for (String name : paths) {
            try {
                Location location = Location.of(new org.apache.hadoop.fs.Path(name), settings.hadoop());
                FileStatus[] matches = location.files().exists(location.path())
                        ? new FileStatus[] {location.files().getFileStatus(location.path())}
                        : location.files().globStatus(location.path(), step -> !Manifest.isHidden(step.getName()));
                if (matches == null || matches.length == 0) {
                    throw new StorageException(name, "no such file or folder", null);
                }
                for (FileStatus match : matches) {
                    found.addAll(find(new Location(location.files(), match.getPath()), settings.split()));
                }
            } catch (IOException e) {
                throw Location.failure(name, "list", e);
            }
        }
        return found;
    }

    static List<ShardFile> find(Location root, @Nullable String split) throws IOException {
        Finder finder = new Finder(root);
        return finder.look(path -> {
            List<ShardFile> files = new ArrayList<>();
            for (Shards.Found found : Shards.find(List.of(path), split)) {
                StringJoiner steps = new StringJoiner("/");
                path.relativize(found.file()).forEach(step -> steps.add(step.toString()));
                String relative = steps.toString();
                Long size = finder.sizes.get(found.file());
                files.add(new ShardFile(
                        (relative.isEmpty() ? root.path() : root.child(relative)).toUri(),
                        relative,
                        size == null ? Files.size(found.file()) : size,
                        found.additions()));
            }
            return files;
        });
    }

    /** The shards in a folder that its {@code state.json} lists, even if some are missing. */
    static List<String> listed(Location folder) throws IOException {
        return new Finder(folder)
                .look(path -> Manifest.ownFiles(path, folder.path().toString()));
    }

    private interface Look<T> {
        T at(Path path) throws IOException;
    }

    private <T> T look(Look<T> look) throws IOException {
        Path local = root.local();
        if (local != null) {
            return look.at(local);
        }
        Path scratch = Files.createTempDirectory("sheaf-outline");
        Path zip = scratch.resolve("outline.zip");
        try (var outline = FileSystems.newFileSystem(zip, Map.of("create", "true", "noCompression", "true"))) {
            Path path = outline.getPath("/", root.path().toUri().getPath());
            Files.createDirectories(Objects.requireNonNullElse(path.getParent(), path));
            sketch(root.files().getFileStatus(root.path()), path, true);
            return look.at(path);
        } finally {
            Files.deleteIfExists(zip);
            Files.delete(scratch);
        }
    }

    private void sketch(FileStatus entry, Path copy, boolean visible) throws IOException {
        String name = entry.getPath().getName();
        if (entry.isDirectory()) {
            Files.createDirectories(copy);
            for (FileStatus child : visible ? root.files().listStatus(entry.getPath()) : new FileStatus[0]) {
                String childName = child.getPath().getName();
                sketch(child, copy.resolve(childName), !Manifest.isHidden(childName));
            }
            return;
        }
        byte[] content = {};
        if (visible && (MANIFESTS.contains(name) || !name.contains("."))) {
            try (InputStream in = root.files().open(entry.getPath())) {
                content = in.readNBytes(MANIFESTS.contains(name) ? MANIFEST_BYTES : HEAD_BYTES);
            }
        }
        Files.write(copy, content);
        sizes.put(copy, entry.getLen());
    }
}

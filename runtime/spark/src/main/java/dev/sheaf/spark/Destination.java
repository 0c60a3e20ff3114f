package dev.sheaf.spark;

import dev.sheaf.errors.StorageException;
import dev.sheaf.internal.output.Manifest;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** The folder of one save, and what its mode makes of the data that is there. For the driver. */
final class Destination {
    /** The shards that a save writes: its number in the folder, the shard's number, and the save's token. */
    private static final Pattern SHARD = Pattern.compile("part-(\\d{1,9})-\\d+-\\p{XDigit}+\\.arrow");

    private static final Pattern NOTES = Pattern.compile("(?i).*\\.(md|txt|ya?ml)");

    private final Location folder;
    private final SaveMode mode;
    private final Settings settings;
    private final String token = UUID.randomUUID().toString().replace("-", "").substring(0, 12);
    private final boolean existed;

    Destination(CaseInsensitiveStringMap options, SaveMode mode, Settings settings) {
        String path = SheafSource.paths(options).get(0);
        this.mode = mode;
        this.settings = settings;
        try {
            folder = Location.of(new Path(path), settings.hadoop());
            existed = folder.files().exists(folder.path());
        } catch (IOException e) {
            throw Location.failure(path, "write", e);
        }
    }

    /** Where tasks write. Readers skip it by its name. */
    Path staging() {
        return folder.child("_sheaf-" + token);
    }

    /** Whether there is anything to write. Throws if the mode refuses what is there. */
    boolean isWanted() {
        try {
            if (mode != SaveMode.ErrorIfExists && mode != SaveMode.Ignore) {
                return true;
            }
            boolean free = visibleNames().isEmpty();
            if (!free && mode == SaveMode.ErrorIfExists) {
                throw new StorageException(
                        toString(),
                        "already exists; save to another path, or set the mode to overwrite or append",
                        null);
            }
            return free;
        } catch (IOException e) {
            throw Location.failure(this, "list", e);
        }
    }

    /** The files that the new ones will join. Throws if the folder can be neither added to nor replaced. */
    List<ShardFile> keptFiles() {
        try {
            List<String> old = oldShards(visibleNames());
            return mode == SaveMode.Append && !old.isEmpty() ? Finder.find(folder, null) : List.of();
        } catch (IOException e) {
            throw Location.failure(this, "list", e);
        }
    }

    /** For a file, its own name. */
    private List<String> visibleNames() throws IOException {
        try {
            return Arrays.stream(folder.files().listStatus(folder.path()))
                    .map(entry -> entry.getPath().getName())
                    .filter(name -> !Manifest.isHidden(name))
                    .toList();
        } catch (FileNotFoundException e) {
            return List.of();
        }
    }

    private List<String> oldShards(List<String> visible) throws IOException {
        if (folder.files().exists(folder.path())
                && !folder.files().getFileStatus(folder.path()).isDirectory()) {
            throw refusal("is a file, but Spark saves a folder; choose another path");
        }
        if (visible.contains(Manifest.SPLITS)) {
            throw refusal("holds the splits of a dataset; save to the folder of one of them");
        }
        if (mode == SaveMode.Append && visible.contains(Manifest.INFO)) {
            throw refusal("is a Hugging Face dataset, which could not load the new shards; save to another folder");
        }
        if (mode == SaveMode.Overwrite && visible.contains(Manifest.STATE)) {
            return Finder.listed(folder);
        }
        return visible.stream().allMatch(NOTES.asMatchPredicate())
                ? List.of()
                : Finder.find(folder, null).stream().map(ShardFile::relative).toList();
    }

    private StorageException refusal(String why) {
        return new StorageException(toString(), why, null);
    }

    /** Moves files from the staging folder into the dataset, all or none, and removes that folder. */
    void publish(List<String> staged) {
        try {
            FolderLock.holding(folder, () -> {
                if (isWanted()) {
                    swap(staged);
                }
            });
        } catch (IOException e) {
            throw Location.failure(this, "write", e);
        }
        discard();
    }

    private void swap(List<String> staged) throws IOException {
        List<String> visible = visibleNames();
        List<String> old = oldShards(visible);
        List<String> kept = mode == SaveMode.Append ? old : List.of();
        int save = kept.stream()
                .map(SHARD::matcher)
                .filter(Matcher::matches)
                .mapToInt(name -> Integer.parseInt(name.group(1)) + 1)
                .max()
                .orElse(0);
        Map<String, String> moves = new LinkedHashMap<>();
        staged.forEach(file ->
                moves.put(file, String.format(Locale.ROOT, "part-%05d-%05d-%s.arrow", save, moves.size(), token)));
        new Swap(folder, new Location(folder.files(), staging()), settings.hadoop()).run(old, kept, moves);
        Step.tidy(() -> {
            // Other tools take every file for data, so a new state stays only where the names would not say the same.
            List<String> now = visibleNames();
            int shards = kept.size() + moves.size();
            if (!visible.contains(Manifest.STATE)
                    && now.size() == shards + 1
                    && now.stream().filter(SHARD.asMatchPredicate()).count() == shards) {
                folder.files().delete(folder.child(Manifest.STATE), false);
            }
            if (settings.hadoop().getBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, true)) {
                folder.files()
                        .create(folder.child(FileOutputCommitter.SUCCEEDED_FILE_NAME), true)
                        .close();
            }
        });
    }

    /** Removes the staging folder, and the folder itself if this save made it and left it empty. */
    void discard() {
        Step.tidy(() -> {
            folder.files().delete(staging(), true);
            if (!existed && folder.files().listStatus(folder.path()).length == 0) {
                folder.files().delete(folder.path(), false);
            }
        });
    }

    @Override
    public String toString() {
        return folder.path().toString();
    }
}

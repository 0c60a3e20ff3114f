package dev.sheaf.internal.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Moves a finished dataset into a folder that exists. After each step the folder holds the whole old dataset or the
 * whole new one; replacing {@code state.json} is the step between them.
 */
final class FolderSwap {
    private final Path source;
    private final Path folder;
    private final String name;
    private final Deque<Disk.Action> undo = new ArrayDeque<>();
    private int staged;

    FolderSwap(Path source, Path folder, String name) {
        this.source = source;
        this.folder = folder;
        this.name = name;
    }

    /** If it throws, both folders are as they were, as far as the file system still lets them be. */
    void run(List<String> shards, boolean overwrite) throws IOException {
        List<String> old = Manifest.ownFiles(folder, name);
        Path state = folder.resolve(Manifest.STATE);
        Path info = folder.resolve(Manifest.INFO);
        Path newInfo = source.resolve(Manifest.INFO);
        boolean replacing = overwrite && Files.exists(state);
        // Old shards may still be open, or listed by a reader, so their names are not used again.
        String mark = replacing ? "-" + Disk.token().substring(0, 8) + "." : ".";
        List<String> renamed =
                shards.stream().map(shard -> shard.replace(".", mark)).toList();
        try {
            Path newState = stage(Manifest.state(renamed));
            if (replacing) {
                Disk.copyPermissions(state, newState);
            } else {
                // Without a state, a reader would take the first shards for the whole.
                Disk.moveIfAbsent(stage(Manifest.state(List.of())), state);
                undo.push(() -> Files.delete(state));
            }
            for (int i = 0; i < shards.size(); i++) {
                Path from = source.resolve(shards.get(i));
                Path to = folder.resolve(renamed.get(i));
                if (!old.isEmpty()) {
                    Disk.copyPermissions(folder.resolve(old.get(0)), from);
                }
                Disk.moveIfAbsent(from, to);
                undo.push(() -> Disk.replace(to, from));
            }
            blankInfo(info, newInfo);
            Disk.forceFolder(folder);
            Disk.replace(newState, state);
        } catch (IOException | RuntimeException e) {
            rollBack(e);
            throw e;
        }
        Disk.forceFolder(folder);
        settleInfo(info, newInfo);
        old.forEach(shard -> Disk.delete(folder.resolve(shard)));
        Disk.forceFolder(folder);
    }

    /**
     * Features cannot change in the same step as the state, and the wrong ones would give codes the wrong labels. So
     * for that step there are none, and readers take those in the shards' own schema.
     */
    private void blankInfo(Path info, Path newInfo) throws IOException {
        boolean hadInfo = Files.exists(info);
        if (hadInfo && Files.exists(newInfo) && Files.mismatch(info, newInfo) < 0) {
            return;
        }
        if (hadInfo) {
            Path saved = Files.copy(info, source.resolve("_" + Manifest.INFO));
            Disk.replace(stage("{}"), info);
            undo.push(() -> Disk.replace(saved, info));
        } else if (Files.exists(newInfo)) {
            Disk.replace(stage("{}"), info);
            undo.push(() -> Files.delete(info));
        }
    }

    private static void settleInfo(Path info, Path newInfo) {
        try {
            if (Files.exists(newInfo)) {
                Disk.replace(newInfo, info);
            } else {
                Files.deleteIfExists(info);
            }
        } catch (IOException e) {
            // The new dataset is in place, and loads with the blank file too.
        }
    }

    private Path stage(String text) throws IOException {
        Path file = source.resolve("_" + staged++ + ".json");
        Disk.write(file, text);
        return file;
    }

    private void rollBack(Exception cause) {
        try {
            for (Disk.Action step : undo) {
                step.run();
            }
        } catch (IOException e) {
            cause.addSuppressed(e);
        }
    }
}

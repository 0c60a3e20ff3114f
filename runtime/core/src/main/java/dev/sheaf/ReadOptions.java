package dev.sheaf;

import dev.sheaf.errors.Text;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.internal.folder.Shards;
import dev.sheaf.internal.io.Scratch;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How files are read. An immutable value, safe in any thread; each method returns a changed copy. */
public final class ReadOptions implements Serializable {
    private static final long serialVersionUID = 1;
    private static final ReadOptions DEFAULTS = new ReadOptions(new Values(false, SplitChoice.ONLY, null, null, false));

    private final Values values;

    /** The folder is text because a {@link Path} cannot be serialized. */
    record Values(
            boolean roundFloats,
            SplitChoice split,
            @Nullable String scratchFolder,
            @Nullable List<String> columns,
            boolean skipUnsupported)
            implements Serializable {
        Path scratch() {
            return scratchFolder == null ? Scratch.defaultFolder() : Path.of(scratchFolder);
        }

        List<Shard> open(List<Path> paths) {
            return split.open(paths, scratch());
        }
    }

    /** One split by its name, all of them, or with neither the only one. */
    record SplitChoice(@Nullable String name, boolean all) implements Serializable {
        static final SplitChoice ONLY = new SplitChoice(null, false);

        List<Shard> open(List<Path> paths, Path scratch) {
            List<Shard> shards = new ArrayList<>();
            for (Path path : paths) {
                List<String> names = all ? Shards.splits(path) : List.of();
                if (names.isEmpty()) {
                    shards.addAll(Shards.open(List.of(path), name, scratch));
                }
                names.forEach(each -> shards.addAll(Shards.open(List.of(path), each, scratch)));
            }
            return shards;
        }
    }

    private ReadOptions(Values values) {
        this.values = values;
    }

    /** No value is changed, no split is chosen, and scratch files go to {@code java.io.tmpdir}. */
    public static ReadOptions defaults() {
        return DEFAULTS;
    }

    /** Rounds a number to the nearest value of a narrower floating-point component, where it would be refused. */
    public ReadOptions roundFloats() {
        return new ReadOptions(
                new Values(true, values.split, values.scratchFolder, values.columns, values.skipUnsupported));
    }

    /** Reads one split of a folder that has several; {@link Sheaf#splits} lists them. */
    public ReadOptions split(String name) {
        return with(new SplitChoice(Objects.requireNonNull(name, "name"), false));
    }

    /** Reads all splits of a folder, end to end. */
    public ReadOptions allSplits() {
        return with(new SplitChoice(null, true));
    }

    private ReadOptions with(SplitChoice split) {
        return new ReadOptions(
                new Values(values.roundFloats, split, values.scratchFolder, values.columns, values.skipUnsupported));
    }

    /**
     * The folder, on the default file system, for temporary files, such as data kept decoded for random access.
     * Choose one on a disk where {@code java.io.tmpdir} is small or held in memory.
     */
    public ReadOptions scratchFolder(Path folder) {
        return new ReadOptions(new Values(
                values.roundFloats, values.split, folder.toFile().getPath(), values.columns, values.skipUnsupported));
    }

    /** For {@link Sheaf}'s untyped reading: only these columns, in this order. A record names its own. */
    public ReadOptions columns(String... names) {
        return columns(List.of(names));
    }

    /** As {@link #columns(String...)}. With none, the rows can still be counted. */
    public ReadOptions columns(List<String> names) {
        if (Set.copyOf(names).size() < names.size()) {
            throw new IllegalArgumentException("a column is chosen twice among " + Text.list(names));
        }
        return new ReadOptions(new Values(
                values.roundFloats, values.split, values.scratchFolder, List.copyOf(names), values.skipUnsupported));
    }

    /** For {@link Sheaf}'s untyped reading: leaves out a column of an unsupported type, where it would be refused. */
    public ReadOptions skipUnsupported() {
        return new ReadOptions(
                new Values(values.roundFloats, values.split, values.scratchFolder, values.columns, true));
    }

    Values values() {
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReadOptions options && values.equals(options.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString().replaceFirst("Values", "ReadOptions");
    }
}

package dev.sheaf.internal.order;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How one epoch is shuffled. An immutable value.
 *
 * @param blockRows the rows in a block, or 0 to shuffle all rows at once
 * @param windowBlocks how many blocks are mixed at a time
 */
public record Shuffle(long seed, int epoch, int blockRows, int windowBlocks) {
    private static final Pattern KIND = Pattern.compile("shuffle|blocks:([1-9]\\d{0,9})x([1-9]\\d{0,9})");

    /** The shuffle of a {@link #kind()}, or null if the text names none. */
    public static @Nullable Shuffle ofKind(String kind, long seed, int epoch) {
        Matcher match = KIND.matcher(kind);
        if (!match.matches()) {
            return null;
        }
        return match.group(1) == null
                ? new Shuffle(seed, epoch, 0, 0)
                : new Shuffle(seed, epoch, Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
    }

    /** All but the seed and epoch, as a checkpoint spells it. */
    public String kind() {
        return byBlocks() ? "blocks:" + blockRows + "x" + windowBlocks : "shuffle";
    }

    public boolean byBlocks() {
        return blockRows > 0;
    }

    public long key() {
        return Keys.ofEpoch(seed, epoch);
    }

    /** The order of a dataset of this size. */
    public RowOrder order(long size) {
        return byBlocks() ? new BlockShuffle(size, key(), blockRows, windowBlocks) : new Permutation(size, key());
    }
}

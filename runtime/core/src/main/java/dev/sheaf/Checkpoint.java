package dev.sheaf;

import dev.sheaf.errors.Text;
import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place in an epoch, for {@link Batches#startAt}. Save its {@link #toString()} and {@link #parse} that. All ranks have
 * the same one after the same step. An immutable value, safe in any thread.
 *
 * @param seed the shuffle's seed, or 0 with no shuffle
 * @param epoch the shuffle's epoch, or 0 with no shuffle
 * @param size the number of rows in the dataset
 * @param rowsDone the rows of the steps that were delivered, over all ranks
 * @param order the kind of order, such as {@code sequential} or {@code shuffle}, with the settings that it depends on
 */
public record Checkpoint(long seed, int epoch, long size, long rowsDone, String order) implements Serializable {
    private static final Pattern ORDER = Pattern.compile("[a-z0-9:+]+");
    private static final Pattern TEXT = Pattern.compile(
            "Checkpoint\\[seed=(-?\\d+), epoch=(-?\\d+), size=(\\d+), rowsDone=(\\d+), order=(" + ORDER + ")]");

    /** Refuses a negative count, and an order that is not one word. */
    public Checkpoint {
        if (size < 0 || rowsDone < 0 || !ORDER.matcher(order).matches()) {
            throw new IllegalArgumentException(
                    "no checkpoint has size " + size + ", " + rowsDone + " rows done and order " + Text.quote(order));
        }
    }

    /**
     * Reads what {@link #toString()} gave, with any white space around it.
     *
     * @throws IllegalArgumentException for any other text, also one that was cut short
     */
    public static Checkpoint parse(String text) {
        Matcher match = TEXT.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException("expected a text like " + new Checkpoint(42, 3, 1000, 128, "shuffle")
                    + ", found " + Text.quote(text));
        }
        return new Checkpoint(
                Long.parseLong(match.group(1)),
                Integer.parseInt(match.group(2)),
                Long.parseLong(match.group(3)),
                Long.parseLong(match.group(4)),
                match.group(5));
    }

    /** One line, which every later version parses. */
    @Override
    public String toString() {
        return "Checkpoint[seed=" + seed + ", epoch=" + epoch + ", size=" + size + ", rowsDone=" + rowsDone + ", order="
                + order + "]";
    }
}

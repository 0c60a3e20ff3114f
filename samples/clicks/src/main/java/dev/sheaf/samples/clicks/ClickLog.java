package dev.sheaf.samples.clicks;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Makes up clicks. None of this is real data. */
public final class ClickLog {
    private final Random random;

    /** The same seed gives the same log. */
    public ClickLog(long seed) {
        random = new Random(seed);
    }

    /** The next row. */
    public Click next() {
        return new Click(
                new Click.Counts(
                        count(), count(), count(), count(), count(), count(), count(), count(), count(), count(),
                        count(), count(), count()),
                new Click.Ids(
                        ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(),
                        ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids(), ids()),
                random.nextInt(4) == 0);
    }

    private @Nullable Integer count() {
        return random.nextInt(5) == 0 ? null : (int) Math.exp(random.nextDouble(8)) - 2;
    }

    private long[] ids() {
        return random.longs(random.nextInt(5), 0, 1L << 40).toArray();
    }
}

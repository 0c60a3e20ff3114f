package dev.sheaf.internal.order;

import dev.sheaf.memory.SplitMix;

/** Pseudo-random numbers as a function of a key and a counter, the same on every JDK. */
public final class Keys {
    /** 2^64 over the golden ratio: its multiples lie far apart. */
    static final long STEP = 0x9e3779b97f4a7c15L;

    private Keys() {}

    /** The key of one epoch's order. */
    public static long ofEpoch(long seed, int epoch) {
        return derive(derive(seed, 0), epoch);
    }

    /** The key of a split, unrelated to any epoch's under the same seed. */
    public static long ofSplit(long seed) {
        return derive(derive(seed, 1), 0);
    }

    /** The number at an index of the SplitMix64 sequence that starts from the key. */
    public static long derive(long key, long index) {
        return SplitMix.mix(key + (index + 1) * STEP);
    }
}

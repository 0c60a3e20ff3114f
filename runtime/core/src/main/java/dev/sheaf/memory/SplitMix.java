package dev.sheaf.memory;

/** The finalizer of SplitMix64. Saved checkpoints and trained models depend on it: never change it. */
public final class SplitMix {
    private SplitMix() {}

    /** A permutation of all 64-bit values in which every bit of the input reaches every bit of the result. */
    public static long mix(long value) {
        value = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        value = (value ^ (value >>> 27)) * 0x94d049bb133111ebL;
        return value ^ (value >>> 31);
    }
}

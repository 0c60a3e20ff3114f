package dev.sheaf.internal.order;

/** Each row's chance to be drawn, with replacement. Immutable and safe in any thread. */
public final class Weights {
    /** For each row, the sum of the weights up to and with its own. */
    private final double[] sums;

    private final long draws;
    private final long fingerprint;

    /** Takes the array over and overwrites it. */
    public Weights(double[] weights, long draws) {
        double largest = 0;
        long hash = draws;
        for (int row = 0; row < weights.length; row++) {
            if (!Double.isFinite(weights[row]) || weights[row] < 0) {
                throw new IllegalArgumentException(
                        "a weight must be finite and 0 or more, but row " + row + " has " + weights[row]);
            }
            largest = Math.max(largest, weights[row]);
            hash = Keys.derive(hash, Double.doubleToLongBits(weights[row]));
        }
        if (largest == 0 && draws > 0) {
            throw new IllegalArgumentException("no row has a weight above 0, so none can be drawn");
        }
        double sum = 0;
        for (int row = 0; row < weights.length; row++) {
            // Scaled, so that the sum neither overflows nor loses its precision near 0.
            sum += weights[row] / largest;
            weights[row] = sum;
        }
        this.sums = weights;
        this.draws = draws;
        this.fingerprint = hash;
    }

    /** The weights and the number of draws, as a checkpoint spells them. */
    public String kind() {
        return "weights:" + Long.toHexString(fingerprint);
    }

    /** One epoch's draws. */
    public RowOrder order(long key) {
        return new RowOrder() {
            @Override
            public long size() {
                return draws;
            }

            @Override
            public long at(long position) {
                // Above 0 and at most 1, so that a row of weight 0 is never the first to reach it.
                double share = ((Keys.derive(key, position) >>> 11) + 1) * 0x1p-53;
                return firstToReach(share * sums[sums.length - 1]);
            }
        };
    }

    private int firstToReach(double sum) {
        int low = 0;
        int high = sums.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sums[middle] < sum) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}

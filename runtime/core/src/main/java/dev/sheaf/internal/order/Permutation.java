package dev.sheaf.internal.order;

/**
 * A keyed permutation in constant memory. Immutable and safe in any thread.
 *
 * <p>It is a Feistel network on a grid that is a power of two wide and just high enough for the rows. Only part of the
 * grid's last line lies beyond them, so a result is seldom out of range; where it is, the network is applied again.
 * Rounds add rather than exclusive-or, which would give only even permutations.
 */
public final class Permutation implements RowOrder {
    private final long size;
    private final long key;
    private final int widthBits;
    private final long height;
    private final int rounds;

    public Permutation(long size, long key) {
        this.size = size;
        this.key = key;
        int bits = Long.SIZE - Long.numberOfLeadingZeros(Math.max(size - 1, 3));
        widthBits = bits / 2;
        height = (Math.max(size - 1, 3) >>> widthBits) + 1;
        // A small grid mixes slowly.
        rounds = Math.max(3, 48 / bits);
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public long at(long position) {
        return at(position, key);
    }

    /** The row at a position of the permutation of this size that has another key. */
    long at(long position, long otherKey) {
        long row = position;
        do {
            row = scramble(row, otherKey);
        } while (row >= size);
        return row;
    }

    /** Goes round by round, since one row's rounds wait for each other and different rows' do not. */
    @Override
    public void translate(long[] positions, int count) {
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < count; i++) {
                positions[i] = round(positions[i], key, round);
            }
        }
        for (int i = 0; i < count; i++) {
            if (positions[i] >= size) {
                positions[i] = at(positions[i]);
            }
        }
    }

    private long scramble(long cell, long by) {
        long moved = cell;
        for (int round = 0; round < rounds; round++) {
            moved = round(moved, by, round);
        }
        return moved;
    }

    /** Rotates the cell's column by a hash of x, then its line by a hash of y. */
    private long round(long cell, long by, int round) {
        long mask = (1L << widthBits) - 1;
        long x = cell & mask;
        long y = (cell >>> widthBits) + ((hash(x + by + 2L * round * Keys.STEP) * height) >>> 32) - height;
        y += height & y >> 63;
        x += hash(y + by + (2L * round + 1) * Keys.STEP);
        return y << widthBits | (x & mask);
    }

    /** 32 mixed bits. */
    private static long hash(long value) {
        long bits = value * 0xbf58476d1ce4e5b9L;
        return ((bits ^ bits >>> 32) * 0x94d049bb133111ebL) >>> 32;
    }
}

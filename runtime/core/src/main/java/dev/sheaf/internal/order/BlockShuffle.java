package dev.sheaf.internal.order;

/**
 * Blocks of consecutive rows in a shuffled order, whose rows are then mixed within windows of a few blocks. All rows
 * are first rotated by a random distance, so that neither the blocks' borders nor the short block are the same in two
 * epochs.
 */
final class BlockShuffle implements RowOrder {
    private final long size;
    private final long key;
    private final long blockRows;
    private final long windowRows;
    private final long rotation;
    private final Permutation blocks;
    private final Permutation wholeWindow;
    private final Permutation lastWindow;

    BlockShuffle(long size, long key, int blockRows, int windowBlocks) {
        this.size = size;
        this.key = key;
        this.blockRows = blockRows;
        windowRows = (long) blockRows * windowBlocks;
        rotation = Math.floorMod(Keys.derive(key, -2), Math.max(size, 1));
        blocks = new Permutation(size / blockRows, Keys.derive(key, -3));
        wholeWindow = new Permutation(windowRows, key);
        lastWindow = new Permutation(size % windowRows, key);
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public long at(long position) {
        long window = position / windowRows;
        long first = window * windowRows;
        Permutation within = size - first >= windowRows ? wholeWindow : lastWindow;
        long row = first + within.at(position - first, Keys.derive(key, window));
        long block = row / blockRows;
        if (block < blocks.size()) {
            row += (blocks.at(block) - block) * blockRows;
        }
        return row < rotation ? row + (size - rotation) : row - rotation;
    }
}

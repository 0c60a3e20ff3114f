package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.List;

/** Lays columns side by side: the transpose of a matrix whose lines each have a buffer of their own. */
public final class Interleave {
    /** A block of the result stays in the cache while each column is added to it. */
    private static final int BLOCK_BYTES = 16 << 10;

    private Interleave() {}

    /**
     * One element of each column in each row, in a new heap buffer. They agree in rows, and in a width of 1, 2, 4 or 8.
     */
    public static FlatData of(List<FlatData> columns) {
        int rows = columns.get(0).rows;
        int width = columns.get(0).width();
        int step = columns.size() * width;
        ByteBuffer[] sources = columns.stream().map(FlatData::values).toArray(ByteBuffer[]::new);
        FlatData result = FlatData.allocate(rows, step);
        byte[] target = result.values().array();
        int block = Math.min(rows, Math.max(64, BLOCK_BYTES / step & -8));
        boolean inPlace = width >= 4
                && columns.stream().allMatch(column -> column.values().hasArray());
        Plane staged = inPlace ? null : new Plane(width, new byte[block * step], block * width, target, step);
        for (int first = 0, count; first < rows; first += count) {
            count = Math.min(block, rows - first);
            if (staged == null) {
                addInPlace(sources, width, first, count, target);
                continue;
            }
            for (int i = 0; i < sources.length; i++) {
                sources[i].get(first * width, staged.source(), i * staged.sourceStep(), count * width);
            }
            staged.transpose(0, first * step, sources.length, count);
        }
        return result;
    }

    /** A word holds at most two wide elements, so their arrays need not be brought together first. */
    private static void addInPlace(ByteBuffer[] sources, int width, int first, int count, byte[] target) {
        int step = sources.length * width;
        int from = first * width;
        int i = 0;
        for (; width == 4 && i + 1 < sources.length; i += 2) {
            ByteBuffer a = sources[i];
            ByteBuffer b = sources[i + 1];
            Plane.pairs(
                    a.array(),
                    a.arrayOffset() + from,
                    b.array(),
                    b.arrayOffset() + from,
                    target,
                    first * step + i * 4,
                    step,
                    count);
        }
        for (; i < sources.length; i++) {
            new Plane(width, sources[i].array(), 0, target, step)
                    .transpose(sources[i].arrayOffset() + from, first * step + i * width, 1, count);
        }
    }
}

package dev.sheaf.internal.ipc;

import dev.sheaf.internal.io.Limits;
import dev.sheaf.internal.ipc.Layout.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Cuts the record batches of one file into windows of rows that each fit in memory. The metadata decides, except where
 * a batch's lists and strings are so large that uneven rows could matter: then one offset is read for each window.
 */
final class Windows {
    /** Views may repeat a value, so their size is unknown until they are read. */
    private static final int VIEW_ROWS = Limits.CHUNK_ROWS / 8;

    private static final double HEAVIEST = 2.0 * Limits.CHUNK_BYTES;

    private final String file;
    private final Layout layout;
    private final int mostRows;
    private final Map<Long, Double> valueBytes = new HashMap<>();
    private long emptyRows;

    Windows(String file, Layout layout) {
        this.file = file;
        this.layout = layout;
        this.mostRows = hasViews(layout) ? VIEW_ROWS : Limits.CHUNK_ROWS;
    }

    private static boolean hasViews(Layout layout) {
        return layout.kind() == Kind.VIEW
                || layout.kind() == Kind.LIST_VIEW
                || (layout.kind() != Kind.DICTIONARY
                        && layout.children().stream().anyMatch(Windows::hasViews));
    }

    /** Notes the size of a dictionary batch's values, for the record batches that follow. */
    void weigh(long id, Layout values, Body body) {
        Message message = body.message();
        double bytes = new Scale(StoredArray.ofBatch(List.of(values), body), valueBytes, false).before(message.rows());
        double average = bytes / (double) Math.max(1, message.rows());
        valueBytes.merge(id, average, (known, fresh) -> message.delta() ? Math.max(known, fresh) : fresh);
    }

    /** The rows in each window; none for an empty batch. It closes the body. */
    int[] cut(Body body) {
        try (body) {
            List<StoredArray> columns = StoredArray.ofBatch(layout.children(), body);
            long rows = body.message().rows();
            checkRows(rows, body);
            if (rows == 0) {
                return new int[0];
            }
            Scale even = new Scale(columns, valueBytes, false);
            double weight = even.before(rows);
            if (rows <= mostRows && weight <= Limits.CHUNK_BYTES) {
                return new int[] {(int) rows};
            }
            // A power of two, so that batches of the usual sizes do not straddle windows.
            double fitting = Math.min(mostRows, (double) rows * Limits.CHUNK_BYTES / weight);
            int step = Integer.highestOneBit(Math.max(1, (int) fitting));
            return cut(rows, step, even.varying() > HEAVIEST ? new Scale(columns, valueBytes, true) : even);
        }
    }

    private int[] cut(long rows, int longest, Scale scale) {
        checkCount(rows / longest);
        IntStream.Builder windows = IntStream.builder();
        double behind = scale.before(0);
        int step = longest;
        for (long from = 0, count = 0; from < rows; ) {
            int size = (int) Math.min(step, rows - from);
            double ahead = scale.before(from + size);
            if (size > 1 && ahead - behind > HEAVIEST) {
                step = Integer.highestOneBit(size - 1);
                continue;
            }
            checkCount(++count);
            windows.add(size);
            from += size;
            step = ahead - behind < Limits.CHUNK_BYTES / 2.0 ? Math.min(2 * step, longest) : step;
            behind = ahead;
        }
        return windows.build().toArray();
    }

    void checkCount(long windows) {
        if (windows > Limits.CHUNKS) {
            throw Limits.exceeded(file, "groups of rows in a file", windows, Limits.CHUNKS);
        }
    }

    private void checkRows(long rows, Body body) {
        long stored = body.message().bodyLength();
        if (layout.takesRoom() && (double) rows > Byte.SIZE * body.mostFrom(stored)) {
            throw Framing.damaged(file, "a batch of " + stored + " bytes claims " + rows + " rows");
        }
        if (!layout.takesRoom()) {
            if (rows > Limits.EMPTY_ROWS - emptyRows) {
                throw Limits.exceeded(
                        file, "rows that hold no data", Math.max(rows, rows + emptyRows), Limits.EMPTY_ROWS);
            }
            emptyRows += rows;
        }
    }
}

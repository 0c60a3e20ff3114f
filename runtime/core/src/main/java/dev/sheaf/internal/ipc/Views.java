package dev.sheaf.internal.ipc;

import dev.sheaf.internal.io.Limits;
import dev.sheaf.internal.io.Scratch;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.ListData;
import dev.sheaf.spi.Selection;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Arrow's view layouts, whose rows may lie in any order and share values, as plain lists. */
final class Views {
    private static final int VIEW = 16;
    private static final int LONGEST_INLINE = 12;

    /** The bytes between wanted values that are cheaper to read than to step over. */
    private static final int GAP = 4096;

    private Views() {}

    static ListData binary(StoredArray array, long from, int rows, @Nullable ByteBuffer flags, Budget budget) {
        ByteBuffer views = array.buffer(1).read(from, rows, VIEW, budget);
        ByteBuffer offsets = budget.allocate(4L * rows + 4, array.place());
        Map<Integer, Span> spans = new HashMap<>();
        Span span = null;
        long total = 0;
        for (int row = 0; row < rows; row++) {
            int length = isNull(flags, row) ? 0 : Bytes.getInt(views, VIEW * row);
            if (length < 0) {
                throw array.place().damaged("entry " + (from + row) + " of a batch has the length " + length);
            }
            if (length > LONGEST_INLINE) {
                span = Span.of(array, Bytes.getInt(views, VIEW * row + 8), span, spans);
                span.cover(Bytes.getInt(views, VIEW * row + 12), length);
            }
            total += length;
            Bytes.putInt(offsets, 4 * row + 4, (int) total);
        }

        // Reading the spans may take twice as much again.
        ByteBuffer bytes = budget.hasRoom(3 * total + VIEW)
                ? gather(array, views, offsets, spans, budget.allocate(total + VIEW, array.place()), budget)
                : gatherOnDisk(array, views, offsets, total, budget);
        return new ListData(rows, offsets, new FlatData((int) total, 1, bytes));
    }

    private static ByteBuffer gather(
            StoredArray array,
            ByteBuffer views,
            ByteBuffer offsets,
            Map<Integer, Span> spans,
            ByteBuffer bytes,
            Budget budget) {
        int rows = views.limit() / VIEW;
        Span span = null;
        for (int row = 0, to = 0; row < rows; row++) {
            int length = Bytes.getInt(offsets, 4 * row + 4) - to;
            if (length > LONGEST_INLINE) {
                span = Span.of(array, Bytes.getInt(views, VIEW * row + 8), span, spans);
                span.copy(Bytes.getInt(views, VIEW * row + 12), length, bytes, to, budget);
            } else {
                // All twelve bytes: the next row overwrites those too many.
                Bytes.putLong(bytes, to, Bytes.getLong(views, VIEW * row + 4));
                Bytes.putInt(bytes, to + 8, Bytes.getInt(views, VIEW * row + 12));
            }
            to += length;
        }
        return bytes;
    }

    /** For a window whose rows are far above the batch's average. Views that only repeat values get no disk. */
    private static ByteBuffer gatherOnDisk(
            StoredArray array, ByteBuffer views, ByteBuffer offsets, long total, Budget budget) {
        if (total > Limits.HEAP_BYTES && (double) total > views.limit() + Scale.dataBytes(array)) {
            throw Budget.exceeded(total, array.place());
        }
        budget.spendOnDisk(total, array.place());
        try (Scratch scratch = new Scratch(array.body().file(), array.body().scratchFolder())) {
            for (int row = 0; row < views.limit() / VIEW; row++) {
                int at = VIEW * row;
                int length = Bytes.getInt(offsets, 4 * row + 4) - Bytes.getInt(offsets, 4 * row);
                scratch.append(
                        length <= LONGEST_INLINE
                                ? views.slice(at + 4, length)
                                : array.buffer(2 + Bytes.getInt(views, at + 8))
                                        .read(Bytes.getInt(views, at + 12), length, 1, new Budget()));
            }
            return scratch.map().read(0, (int) total);
        }
    }

    /** The part of one data buffer that a window's views point into. */
    private static final class Span {
        private final int index;
        private final Region region;
        private long start = Long.MAX_VALUE;
        private long end;
        private long wanted;
        private @Nullable ByteBuffer bytes;

        private Span(int index, Region region) {
            this.index = index;
            this.region = region;
        }

        static Span of(StoredArray array, int index, @Nullable Span last, Map<Integer, Span> known) {
            if (last != null && last.index == index) {
                return last;
            }
            if (index < 0 || index >= array.dataBuffers()) {
                throw array.place().damaged("a view points into buffer " + index + " of " + array.dataBuffers());
            }
            return known.computeIfAbsent(index, unused -> new Span(index, array.buffer(2 + index)));
        }

        void cover(int at, int length) {
            if (at < 0 || at > region.size - length) {
                throw region.place.damaged(
                        "a view points to " + length + " bytes at " + at + " in a buffer of " + region.size);
            }
            start = Math.min(start, at);
            end = Math.max(end, (long) at + length);
            wanted += length;
        }

        void copy(int at, int length, ByteBuffer out, int to, Budget budget) {
            if (end - start > 2 * wanted + GAP) {
                out.put(to, region.read(at, length, 1, budget), 0, length);
                return;
            }
            if (bytes == null) {
                bytes = region.read(start, end - start, 1, budget);
            }
            out.put(to, bytes, (int) (at - start), length);
        }
    }

    static ListData list(
            StoredArray array,
            long from,
            int rows,
            @Nullable ByteBuffer flags,
            @Nullable Selection selection,
            Decoder decoder) {
        Budget budget = decoder.budget();
        ByteBuffer starts = array.buffer(1).read(from, rows, array.layout().width(), budget);
        ByteBuffer sizes = array.buffer(2).read(from, rows, array.layout().width(), budget);
        ByteBuffer offsets = budget.allocate(4L * rows + 4, array.place());
        Runs runs = new Runs(array.child(), selection, decoder);
        long total = 0;
        for (int row = 0; row < rows; row++) {
            long size = isNull(flags, row) ? 0 : array.entry(sizes, row);
            if (size != 0) {
                long start = array.entry(starts, row);
                if (size < 0 || start < 0 || start > array.child().length() - size) {
                    throw array.place()
                            .damaged("entry " + (from + row) + " of a batch points to " + size + " values from " + start
                                    + ", but there are " + array.child().length());
                }
                runs.add(start, size);
                total += size;
            }
            Bytes.putInt(offsets, 4 * row + 4, (int) total);
        }
        return new ListData(rows, offsets, runs.joined());
    }

    /** The runs of a child that list views point to. Views that follow one another make one, which is not copied. */
    private static final class Runs {
        private final StoredArray child;
        private final @Nullable Selection selection;
        private final Decoder decoder;
        private @Nullable DataBuilder copies;
        private long start;
        private long end;

        Runs(StoredArray child, @Nullable Selection selection, Decoder decoder) {
            this.child = child;
            this.selection = selection;
            this.decoder = decoder;
        }

        void add(long from, long size) {
            if (from != end) {
                if (end > start) {
                    copyRun();
                }
                start = from;
            }
            end = from + size;
        }

        private DataBuilder copyRun() {
            Data run = new Decoder(decoder.budget(), decoder.dictionaries(), true)
                    .child(child, start, end - start, selection);
            decoder.budget().spendOnCopy(run, child.place());
            if (copies == null) {
                copies = run.builder(false);
            }
            copies.add(run, 0, run.rows());
            return copies;
        }

        Data joined() {
            return copies == null
                    ? decoder.child(child, start, end - start, selection)
                    : copyRun().view(Lease.FOREVER);
        }
    }

    private static boolean isNull(@Nullable ByteBuffer flags, int row) {
        return flags != null && flags.get(row) == 0;
    }
}

package dev.sheaf.internal.load;

import dev.sheaf.internal.order.RowOrder;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.Picks;
import dev.sheaf.memory.Pool;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.StructType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one batch at a time is put together, by one thread at a time. */
final class Bay {
    private static final String EXPIRED = "this batch has expired: under reuseBuffers() a batch is valid only until the"
            + " next one is taken; keep a copy(), or leave reuseBuffers() out";

    private static final Pool<StructType, Bay> IDLE = new Pool<>();

    private final StructType type;
    private final StructData layout;

    /** The direct buffers that every batch goes into, or null if each gets heap buffers of its own. */
    private final @Nullable StructBuilder reused;

    private long[] rows = {};
    private int[] slots = {};
    private int[] starts = {};

    /** The most that the reused buffers have held. */
    private long peakBytes;

    private Bay(StructType type, boolean reuse) {
        this.type = type;
        this.layout = type.empty();
        this.reused = reuse ? layout.builder(true) : null;
    }

    /** A bay that reuses buffers has those of a finished epoch, if there are any. */
    static Bay take(StructType type, boolean reuse) {
        Bay idle = reuse ? IDLE.take(type) : null;
        return idle == null ? new Bay(type, reuse) : idle;
    }

    /** Its last batch has expired, and nothing uses it afterwards. */
    void release() {
        if (reused != null) {
            IDLE.give(type, this, Math.max(peakBytes, reused.bytes()) + 16L * rows.length);
        }
    }

    /** A lease for the next batch, to expire before the one after it is begun. */
    static Lease lease(boolean reuse) {
        return reuse ? new Lease(EXPIRED) : Lease.FOREVER;
    }

    /** Copies rows of the table from anywhere. All are found before any is copied, so that cache misses overlap. */
    StructData gather(Table table, RowOrder picked, Lease lease) {
        int count = Bytes.checkSize(picked.size());
        if (rows.length < count) {
            rows = new long[count];
            slots = new int[count];
            starts = new int[count];
        }
        for (int i = 0; i < count; i++) {
            rows[i] = i;
        }
        picked.translate(rows, count);
        table.locate(rows, count, slots, starts);
        StructBuilder out = builder();
        out.gather(table.stock, new Picks(slots, starts, null, count));
        return out.view(lease);
    }

    /** Puts slices end to end. */
    StructData join(List<StructData> slices, Lease lease) {
        if (reused == null && !slices.isEmpty()) {
            return Slices.join(slices);
        }
        StructBuilder out = builder();
        for (StructData slice : slices) {
            out.add(slice, 0, slice.rows());
        }
        return out.view(lease);
    }

    private StructBuilder builder() {
        if (reused == null) {
            return layout.builder(false);
        }
        peakBytes = Math.max(peakBytes, reused.bytes());
        reused.truncate(0);
        return reused;
    }
}

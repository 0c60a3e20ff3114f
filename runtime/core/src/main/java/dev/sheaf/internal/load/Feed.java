package dev.sheaf.internal.load;

import dev.sheaf.internal.order.Plan;
import dev.sheaf.internal.order.RowOrder;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.StructData;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns a plan's steps into jobs that make batches, each in the bay of its place. */
public final class Feed<B> implements Jobs<Feed.Delivery<B>> {
    private final View view;
    private final Plan plan;
    private final boolean reuse;
    private final Function<StructData, B> finish;
    private final Table.Cursor cursor;
    private final List<Bay> bays = new ArrayList<>();
    private long done;
    private int lastPlace;

    /** A feed from the plan's first step, which follows {@code done} rows. */
    public Feed(View view, Plan plan, long done, boolean reuse, Function<StructData, B> finish) {
        this.view = view;
        this.plan = plan;
        this.done = done;
        this.reuse = reuse;
        this.finish = finish;
        this.cursor = view.table.new Cursor();
    }

    /**
     * A finished batch.
     *
     * @param done the rows done over all ranks once it is delivered
     * @param lease to expire before its bay is used again
     * @param gatheredBytes its size if its rows were scattered, else 0
     */
    public record Delivery<B>(B batch, long done, Lease lease, long gatheredBytes) {}

    @Override
    public boolean hasNext() {
        return done < plan.end();
    }

    @Override
    public Supplier<Delivery<B>> next(int place) {
        if (place == bays.size()) {
            bays.add(Bay.take(view.table.type, reuse));
        }
        Bay bay = bays.get(place);
        Plan.Step step = plan.next();
        done = step.done();
        lastPlace = place;
        Lease lease = Bay.lease(reuse);
        RowOrder rows = view.rows.pick(step.rows());
        if (rows instanceof RowOrder.Range range) {
            List<StructData> slices = Slices.cut(view.table, range, cursor::chunk);
            return () -> new Delivery<>(finish.apply(bay.join(slices, lease)), step.done(), lease, 0);
        }
        return () -> {
            StructData batch = bay.gather(view.table, rows, lease);
            return new Delivery<>(finish.apply(batch), step.done(), lease, batch.bytes());
        };
    }

    /** Lets later epochs have the buffers, but for those of the last batch. Call it once, when that is delivered. */
    public void release() {
        bays.remove(lastPlace);
        bays.forEach(Bay::release);
        bays.clear();
    }

    /** Throws a job's failure as it is, so that the caller sees the same one with and without prefetching. */
    @SuppressWarnings("unchecked")
    public static <T extends Throwable> RuntimeException rethrow(Throwable failure) throws T {
        throw (T) failure;
    }
}

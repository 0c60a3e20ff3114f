package dev.sheaf.internal.order;

/** Cuts an order into batches as it comes. */
public final class EvenPlan implements Plan {
    private final RowOrder order;
    private final Deal deal;
    private final long end;
    private long done;

    public EvenPlan(RowOrder order, Deal deal, long done) {
        this.order = order;
        this.deal = deal;
        this.done = done;
        this.end = done + deal.served(order.size() - done);
    }

    @Override
    public long end() {
        return end;
    }

    @Override
    public long count() {
        return deal.steps(end - done);
    }

    @Override
    public Step next() {
        long rows = deal.nextStep(end - done);
        long from = done + deal.shareStart(rows, deal.rank());
        long to = done + deal.shareStart(rows, deal.rank() + 1);
        done += rows;
        return new Step(order.pick(new RowOrder.Range(from, to - from)), done);
    }
}

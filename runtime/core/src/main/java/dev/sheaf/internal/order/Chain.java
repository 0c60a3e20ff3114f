package dev.sheaf.internal.order;

import java.util.ArrayList;
import java.util.List;

/** Orders end to end. Immutable and safe in any thread. */
public final class Chain implements RowOrder {
    private final List<RowOrder> links;
    private final Spans spans;

    private Chain(List<RowOrder> links) {
        this.links = List.copyOf(links);
        this.spans = new Spans(links.stream().mapToLong(RowOrder::size).toArray());
    }

    /** The orders end to end. Ranges that meet become one. */
    public static RowOrder of(List<RowOrder> orders) {
        List<RowOrder> links = new ArrayList<>();
        for (RowOrder order : orders) {
            for (RowOrder link : order instanceof Chain chain ? chain.links : List.of(order)) {
                int last = links.size() - 1;
                if (last >= 0
                        && links.get(last) instanceof Range before
                        && link instanceof Range after
                        && before.first() + before.size() == after.first()) {
                    links.set(last, new Range(before.first(), before.size() + after.size()));
                } else {
                    links.add(link);
                }
            }
        }
        return links.size() == 1 ? links.get(0) : new Chain(links);
    }

    @Override
    public long size() {
        return spans.total();
    }

    @Override
    public long at(long position) {
        int link = spans.find(position);
        return links.get(link).at(position - spans.start(link));
    }
}

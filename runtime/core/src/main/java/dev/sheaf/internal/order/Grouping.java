package dev.sheaf.internal.order;

import java.util.function.LongToIntFunction;

/**
 * How rows of similar length are put together. Immutable and safe in any thread.
 *
 * @param column the name of the column whose lengths count
 * @param lengths the length of a row, which is at most {@code maxTokens} where that is set
 * @param maxTokens the most that a batch's rows times its longest row may be, or 0 to go by count alone
 */
public record Grouping(String column, LongToIntFunction lengths, int maxTokens) {
    /** Every setting that a plan depends on, as a checkpoint spells it. */
    public String kind(Deal deal) {
        return "lengths:" + Integer.toHexString(column.hashCode()) + ":rows" + deal.batchSize() + ":ranks"
                + deal.worldSize() + (maxTokens > 0 ? ":tokens" + maxTokens : "") + (deal.dropLast() ? ":drop" : "");
    }
}

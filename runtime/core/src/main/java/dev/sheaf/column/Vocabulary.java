package dev.sheaf.column;

import dev.sheaf.adapter.LabelAdapter;
import dev.sheaf.type.CategoryType;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Distinct labels in the order of their codes, with a fast {@link #indexOf}. It owns them, and is safe in any thread.
 */
public final class Vocabulary extends AbstractList<String> implements RandomAccess {
    private final List<String> labels;
    private final Map<String, Integer> codes;

    private Vocabulary(List<String> labels) {
        LabelAdapter indexed = LabelAdapter.of(new CategoryType(labels, false));
        this.labels = indexed.type().labels();
        this.codes = indexed.codes();
    }

    /** A copy of the labels, none of which may repeat. */
    public static Vocabulary of(List<String> labels) {
        return labels instanceof Vocabulary indexed ? indexed : new Vocabulary(labels);
    }

    @Override
    public String get(int code) {
        return labels.get(code);
    }

    @Override
    public int size() {
        return labels.size();
    }

    @Override
    public int indexOf(@Nullable Object label) {
        return codes.getOrDefault(label, -1);
    }

    @Override
    public boolean contains(@Nullable Object label) {
        return indexOf(label) >= 0;
    }
}

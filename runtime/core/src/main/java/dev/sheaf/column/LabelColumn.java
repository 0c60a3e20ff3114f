package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.TextAdapter;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.Utf8;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The labels of an open category. It has no codes of its own: they come from a vocabulary that the caller passes, so
 * that training and test data cannot disagree unnoticed. Immutable and safe in any thread; {@link Column} says who owns
 * its memory.
 */
public final class LabelColumn extends ScalarColumn<String, String, LabelColumn> {
    LabelColumn(Adapter<?> adapter, Data data) {
        super(adapter, data);
    }

    /** A copy of the labels. It can hold nulls if one of them is null. */
    public static LabelColumn of(@Nullable String... labels) {
        return StringColumn.of(labels).toLabels();
    }

    /** The labels as plain strings, with no copy. */
    public StringColumn toStrings() {
        return (StringColumn) as(TextAdapter.PLAIN, values());
    }

    /**
     * Each label's place in a vocabulary, and -1 for null. Pass a {@link Vocabulary}, as {@code Dataset.vocabulary}
     * gives; any other list is indexed anew on each call.
     *
     * @throws BadValueException for a label that the vocabulary lacks
     */
    public IntTensor codes(List<String> vocabulary) {
        return codes(vocabulary, row -> {
            throw new BadValueException("expected a label of the vocabulary (" + Text.list(vocabulary) + "), found "
                            + Printing.value(get(row)) + "; pass a code for unknown labels to accept it")
                    .at("", row);
        });
    }

    /** As {@link #codes(List)}, with a code for each label that the vocabulary lacks. */
    public IntTensor codes(List<String> vocabulary, int unknown) {
        return codes(vocabulary, row -> unknown);
    }

    private IntTensor codes(List<String> labels, IntUnaryOperator unknown) {
        Vocabulary vocabulary = Vocabulary.of(labels);
        ListData text = (ListData) values();
        return Tensors.ints(size(), row -> {
            if (isNull(row)) {
                return -1;
            }
            int code = vocabulary.indexOf(Utf8.get(text, row));
            return code >= 0 ? code : unknown.applyAsInt(row);
        });
    }
}

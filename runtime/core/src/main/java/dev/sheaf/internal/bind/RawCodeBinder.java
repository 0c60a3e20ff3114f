package dev.sheaf.internal.bind;

import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.TensorType;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the codes of a dictionary of strings as plain integers, for as long as each code keeps one meaning. */
final class RawCodeBinder implements Binder {
    private final NumberCast numbers;
    private @Nullable Data checked;
    private ListData longest = Utf8.empty();

    private RawCodeBinder(DType wanted) {
        numbers = new NumberCast(DType.INT32, wanted, false);
    }

    static Binder plan(TensorType wanted) {
        if (wanted.dtype().isFloating() || wanted.dtype() == DType.BOOL) {
            throw Mismatch.unrelated();
        }
        return new RawCodeBinder(wanted.dtype());
    }

    @Override
    public boolean readsDictionaries() {
        return true;
    }

    @Override
    public Data bind(Data values, @Nullable ByteBuffer live) {
        if (values instanceof DictionaryData coded && agrees(coded.dictionary())) {
            return numbers.convert(Blanks.flat(coded.codes(), live));
        }
        for (int row = 0; row < values.rows(); row++) {
            if (Masks.has(live, row)) {
                throw new Fault(
                        row,
                        "expected codes into one dictionary, found that the dictionary changes within the file;"
                                + " read by label, with @Categorical(values = ...)");
            }
        }
        return FlatData.allocate(values.rows(), numbers.to().bytes());
    }

    /** Whether this dictionary and the longest so far start alike. */
    @SuppressWarnings("ReferenceEquality")
    private synchronized boolean agrees(Data dictionary) {
        if (dictionary == checked) {
            return true;
        }
        ListData entries = CategoryBinder.entries(dictionary);
        int shared = Math.min(entries.rows(), longest.rows());
        if (!contents(entries.slice(0, shared)).equals(contents(longest.slice(0, shared)))) {
            return false;
        }
        longest = entries.rows() > longest.rows() ? entries : longest;
        checked = dictionary;
        return true;
    }

    private static List<ByteBuffer> contents(Data entries) {
        ListData text = (ListData) entries;
        return List.of(text.offsets(), ((FlatData) text.values()).values());
    }
}

package dev.sheaf.internal.bind;

import dev.sheaf.errors.Text;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.CategoryType;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives each stored label its code in a closed vocabulary. */
final class CategoryBinder implements Binder {
    private static final int UNKNOWN = -1;
    private static final int SMALL = 1024;

    /** Each shard has a plan of its own, but they share the index of what may be a million labels. */
    private static final Map<CategoryType, Names> INDEXES = Collections.synchronizedMap(new WeakHashMap<>());

    private final List<String> labels;
    private final Names names;
    private final boolean enumerated;
    /** The wanted code of each entry, for the dictionaries that chunks still hold. */
    private final Map<Data, Recoding> recodings = Collections.synchronizedMap(new WeakHashMap<>());

    /** The rows that were read without a recoding, for each large dictionary. */
    private final Map<Data, Long> rowsSeen = Collections.synchronizedMap(new WeakHashMap<>());

    private record Recoding(int[] codes, boolean changesNothing) {}

    private CategoryBinder(CategoryType wanted) {
        labels = wanted.labels();
        enumerated = wanted.enumerated();
        names = INDEXES.computeIfAbsent(wanted, type -> new Names(type.labels()));
    }

    static Binder plan(CategoryType wanted, Stored stored) {
        CategoryBinder binder = new CategoryBinder(wanted);
        List<String> classes = stored.classLabels();
        if (classes == null) {
            TextBinders.requireBytes(stored);
            return binder;
        }
        int[] table = classes.stream().mapToInt(binder::codeOf).toArray();
        return new ClassLabelBinder(
                stored,
                table.length,
                (codes, live) -> recode(codes, live, table, row -> binder.unknown(row, classes.get(codes[row]))));
    }

    @Override
    public boolean readsDictionaries() {
        return true;
    }

    @Override
    public Data bind(Data values, @Nullable ByteBuffer live) {
        if (!(values instanceof DictionaryData coded)) {
            return fromText(Blanks.bytes(values, live), live);
        }
        // A stream may bring a longer dictionary with each chunk, so one is recoded only once its rows repay that.
        int entries = coded.dictionary().rows();
        if (entries > SMALL && rowsSeen.merge(coded.dictionary(), (long) coded.rows(), Long::sum) < entries / 4) {
            return bind(Cells.of(coded, live, false).values(), live);
        }
        Recoding recoding = recodings.computeIfAbsent(coded.dictionary(), this::recodingOf);
        if (recoding.changesNothing) {
            return Blanks.flat(coded.codes(), live);
        }
        int[] codes = new int[coded.rows()];
        coded.codes().values().asIntBuffer().get(0, codes);
        return recode(codes, live, recoding.codes, row -> unknown(row, entries(coded.dictionary()), codes[row]));
    }

    /** A dictionary's entries; a null one is empty. */
    static ListData entries(Data dictionary) {
        Cells cells = Cells.of(dictionary, null, false);
        return Blanks.bytes(cells.values(), cells.present());
    }

    private Recoding recodingOf(Data dictionary) {
        ListData entries = entries(dictionary);
        int[] codes = new int[entries.rows()];
        Arrays.setAll(codes, entry -> codeOf(entries, entry));
        return new Recoding(codes, IntStream.range(0, codes.length).allMatch(entry -> codes[entry] == entry));
    }

    private static FlatData recode(int[] stored, @Nullable ByteBuffer live, int[] table, IntFunction<Fault> unknown) {
        FlatData out = FlatData.allocate(stored.length, 4);
        for (int row = 0; row < stored.length; row++) {
            if (Masks.has(live, row)) {
                int code = table[stored[row]];
                if (code == UNKNOWN) {
                    throw unknown.apply(row);
                }
                Bytes.putInt(out.values(), row * 4, code);
            }
        }
        return out;
    }

    private FlatData fromText(ListData text, @Nullable ByteBuffer live) {
        DistinctRows distinct = new DistinctRows(text);
        FlatData out = FlatData.allocate(text.rows(), 4);
        for (int row = 0; row < text.rows(); row++) {
            if (Masks.has(live, row)) {
                int earlier = distinct.earlierTwin(row);
                int code = earlier < 0 ? codeOf(text, row) : Bytes.getInt(out.values(), earlier * 4);
                if (code == UNKNOWN) {
                    throw unknown(row, text, row);
                }
                Bytes.putInt(out.values(), row * 4, code);
            }
        }
        return out;
    }

    private int codeOf(ListData text, int row) {
        return Utf8Check.firstInvalid(text, row, row + 1) < 0 ? codeOf(Utf8.get(text, row)) : UNKNOWN;
    }

    private List<Integer> matches(String label) {
        return enumerated ? names.find(label) : names.exactly(label);
    }

    private int codeOf(String label) {
        List<Integer> found = matches(label);
        return found.size() == 1 ? found.get(0) : UNKNOWN;
    }

    private Fault unknown(int row, ListData text, int entry) {
        return Utf8Check.firstInvalid(text, entry, entry + 1) < 0
                ? unknown(row, Utf8.get(text, entry))
                : TextBinders.notText(row);
    }

    private Fault unknown(int row, String label) {
        List<Integer> found = matches(label);
        return new Fault(
                row,
                "expected one of " + Text.list(labels) + ", found " + Text.quote(label)
                        + (found.isEmpty() ? names.hint(label) : ", which could be any of " + names.list(found))
                        + "; add that label, or declare it as a @Categorical String with no values");
    }
}

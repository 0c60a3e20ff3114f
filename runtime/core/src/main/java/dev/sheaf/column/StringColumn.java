package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.TextAdapter;
import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.type.CategoryType;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A column of strings. Immutable and safe in any thread; {@link Column} says who owns its memory. */
public final class StringColumn extends ScalarColumn<String, String, StringColumn> {
    StringColumn(Adapter<?> adapter, Data data) {
        super(adapter, data);
    }

    /** A copy of the strings. It can hold nulls if one of them is null; see {@link #nullable()}. */
    public static StringColumn of(@Nullable String... values) {
        return of(Arrays.asList(values));
    }

    /** As {@link #of(String...)}. */
    public static StringColumn of(List<? extends @Nullable String> values) {
        return (StringColumn) of(TextAdapter.PLAIN, values);
    }

    /** The same strings as the labels of an open category, with no copy. */
    public LabelColumn toLabels() {
        return (LabelColumn) as(new TextAdapter(CategoryType.OPEN), values());
    }

    /**
     * The same strings in the vocabulary of a category column, so that the two can be joined.
     *
     * @throws BadValueException for a string that is not one of its labels
     */
    public <E> CategoryColumn<E> toCategoriesOf(CategoryColumn<E> example) {
        return example.generate(size(), this::get);
    }

    /**
     * Each string hashed into {@code 0} up to {@code buckets}: the 64-bit FNV-1a hash of its UTF-8 bytes, then as
     * {@link IntegerTensor#hashed}. The function never changes.
     *
     * @throws BadValueException for a null; use {@link #fillNull} first
     */
    public IntTensor hashed(int buckets) {
        LongUnaryOperator bucket = Buckets.hash(buckets);
        ListData text = (ListData) values();
        ByteBuffer bytes = ((FlatData) text.child()).values();
        return Tensors.ints(Numbers.fill(size(), DType.INT32, row -> {
            if (isNull(row)) {
                throw new BadValueException("expected a string to hash, found null; use fillNull first");
            }
            return bucket.applyAsLong(Buckets.fnv(bytes, text.offset(row), text.offset(row + 1)));
        }));
    }
}

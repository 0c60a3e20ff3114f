package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.CodeAdapter;
import dev.sheaf.adapter.EnumAdapter;
import dev.sheaf.adapter.LabelAdapter;
import dev.sheaf.adapter.TextAdapter;
import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.TensorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column of a closed category. A plain value is one of its values or that value's label. Immutable and safe in any
 * thread; {@link Column} says who owns its memory.
 *
 * @param <E> an enum, or {@code String} for labels and for codes
 */
public final class CategoryColumn<E> extends ScalarColumn<Object, E, CategoryColumn<E>> {
    CategoryColumn(Adapter<?> adapter, Data data) {
        super(adapter, data);
    }

    /** An unordered column of an enum. It can hold nulls if one of the values is null. */
    @SuppressWarnings("unchecked") // The adapter reads E.
    public static <E extends Enum<E>> CategoryColumn<E> of(Class<E> type, List<? extends @Nullable E> values) {
        return (CategoryColumn<E>) of(EnumAdapter.of(type.getEnumConstants(), false), values);
    }

    /** An unordered column of labels from a vocabulary. It can hold nulls if one of the values is null. */
    @SuppressWarnings("unchecked") // The adapter reads strings.
    public static CategoryColumn<String> of(List<String> vocabulary, List<? extends @Nullable String> values) {
        if (vocabulary.isEmpty()) {
            throw new IllegalArgumentException("a closed category needs at least one label");
        }
        return (CategoryColumn<String>) of(LabelAdapter.of(new CategoryType(vocabulary, false)), values);
    }

    private CategoryType category() {
        return (CategoryType) type().nonNull();
    }

    @Override
    Adapter<?> valueAdapter() {
        Adapter<?> value = super.valueAdapter();
        return value instanceof CodeAdapter codes ? codes.labels() : value;
    }

    @Override
    void encodePresent(Object value, DataBuilder out) {
        if (!(valueAdapter() instanceof EnumAdapter<?> enumeration)) {
            super.encodePresent(value, out);
            return;
        }
        int code = value instanceof String
                ? labels().indexOf(value)
                : enumeration.constants().indexOf(value);
        if (code < 0) {
            throw LabelAdapter.unknown(category(), value.toString());
        }
        ((FlatBuilder) out).addInt(code);
    }

    /** The vocabulary, in the order of the codes. */
    public List<String> labels() {
        return category().labels();
    }

    /** Whether the labels rise in their order, so that they can be compared and sorted. */
    public boolean isOrdered() {
        return category().ordered();
    }

    /** The same rows, with labels that rise in their order. */
    @SuppressWarnings("unchecked") // The adapter reads the same class.
    public CategoryColumn<E> ordered() {
        CategoryType ordered = new CategoryType(labels(), true, category().enumerated());
        Adapter<?> value =
                valueAdapter() instanceof EnumAdapter<?> old ? reorder(old, ordered) : LabelAdapter.of(ordered);
        return (CategoryColumn<E>) as(value, values());
    }

    private static <C extends Enum<C>> EnumAdapter<C> reorder(EnumAdapter<C> old, CategoryType type) {
        return new EnumAdapter<>(type, old.constants());
    }

    /** Each row's place in {@link #labels()}, and -1 for null. */
    public IntTensor codes() {
        IntTensor codes = Tensors.ints((FlatData) values());
        return data() instanceof NullableData nullable && nullable.nullCount() > 0 ? codes.where(present(), -1) : codes;
    }

    /** Shape (rows, labels): 1 at each row's code, and 0 elsewhere and throughout a null row. */
    public FloatTensor oneHot() {
        TensorType type = TensorType.of(DType.FLOAT32, labels().size());
        FlatData hot = Tensors.filled(size(), type, 0);
        int[] codes = codes().toArray();
        for (int row = 0; row < codes.length; row++) {
            if (codes[row] >= 0) {
                Bytes.putFloat(hot.values(), row * hot.width() + codes[row] * 4, 1);
            }
        }
        return new FloatTensor(type, hot);
    }

    /** Each row's label as a plain string. {@link StringColumn#toCategoriesOf} leads on to another vocabulary. */
    public StringColumn toStrings() {
        return (StringColumn) as(TextAdapter.PLAIN, Utf8.of(labels()).take(codes().toArray()));
    }
}

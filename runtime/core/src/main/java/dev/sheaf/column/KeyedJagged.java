package dev.sheaf.column;

import dev.sheaf.errors.Text;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.ListData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Several ragged features of one type in TorchRec's {@code KeyedJaggedTensor} layout: all rows of the first key, then
 * all rows of the next. Immutable and safe in any thread, and it owns its memory.
 *
 * @param <T> the tensor type of the values
 */
public final class KeyedJagged<T extends Column<T>> {
    private final List<String> keys;
    private final int stride;
    private final RaggedColumn<T> lists;
    private final @Nullable RaggedColumn<FloatTensor> weights;

    KeyedJagged(List<String> keys, int stride, RaggedColumn<T> lists, @Nullable RaggedColumn<FloatTensor> weights) {
        this.keys = List.copyOf(keys);
        this.stride = stride;
        this.lists = lists;
        this.weights = weights;
    }

    /** The features' column names. */
    public List<String> keys() {
        return keys;
    }

    /** The values of every key and row, end to end. */
    public T values() {
        return lists.values();
    }

    /** The length of each key's list in each row: {@code keys * stride} of them. */
    public IntTensor lengths() {
        return lists.lengths();
    }

    /** The running sum of {@link #lengths()}, from 0. */
    public IntTensor offsets() {
        return lists.offsets();
    }

    /** The number of rows. */
    public int stride() {
        return stride;
    }

    /** The number of values of each key. */
    public int[] lengthPerKey() {
        int[] offsets = offsetPerKey();
        return IntStream.range(0, keys.size())
                .map(key -> offsets[key + 1] - offsets[key])
                .toArray();
    }

    /** The running sum of {@link #lengthPerKey()}, from 0. */
    public int[] offsetPerKey() {
        ListData list = lists.list();
        return IntStream.rangeClosed(0, keys.size())
                .map(key -> list.offset(key * stride) - list.offset(0))
                .toArray();
    }

    /** One weight for each value, if there are any. */
    public Optional<FloatTensor> weights() {
        return Optional.ofNullable(weights).map(RaggedColumn::values);
    }

    /** With a copy of one weight for each of {@link #values()}. */
    public KeyedJagged<T> withWeights(FloatTensor perValue) {
        Keys.requireScalar(perValue.tensorType());
        return new KeyedJagged<>(keys, stride, lists, lists.mapValues(values -> perValue.copy()));
    }

    /** One key's rows, with no copy. */
    public RaggedColumn<T> get(String key) {
        int index = keys.indexOf(key);
        if (index < 0) {
            throw new IllegalArgumentException("there is no key " + Text.quote(key) + " among " + Text.list(keys));
        }
        return lists.slice(index * stride, (index + 1) * stride);
    }

    /** A function of the flat values, such as a hash, which keeps their number. */
    public <D extends Column<D>> KeyedJagged<D> mapValues(Function<? super T, D> function) {
        return new KeyedJagged<>(keys, stride, lists.mapValues(function), weights);
    }

    /** The keys at these indexes, in that order. A key may repeat or be left out. */
    public KeyedJagged<T> permute(int... indexes) {
        List<String> picked = Arrays.stream(indexes).mapToObj(keys::get).toList();
        return new KeyedJagged<>(
                picked, stride, permuted(lists, indexes), weights == null ? null : permuted(weights, indexes));
    }

    private <V extends Column<V>> RaggedColumn<V> permuted(RaggedColumn<V> all, int[] indexes) {
        List<Data> parts = new ArrayList<>(List.of(all.data().slice(0, 0)));
        Arrays.stream(indexes).forEach(key -> parts.add(all.data().slice(key * stride, (key + 1) * stride)));
        return all.over(Data.concat(parts));
    }

    /** The keys cut into runs of these sizes, which add up to their number, with no copy. */
    public List<KeyedJagged<T>> split(int... sizes) {
        if (Arrays.stream(sizes).anyMatch(size -> size < 0)
                || Arrays.stream(sizes).asLongStream().sum() != keys.size()) {
            throw new IllegalArgumentException("cannot split " + keys.size() + " keys into " + Arrays.toString(sizes));
        }
        List<KeyedJagged<T>> parts = new ArrayList<>();
        int first = 0;
        for (int size : sizes) {
            int from = first * stride;
            int to = (first + size) * stride;
            parts.add(new KeyedJagged<>(
                    keys.subList(first, first + size),
                    stride,
                    lists.slice(from, to),
                    weights == null ? null : weights.slice(from, to)));
            first += size;
        }
        return List.copyOf(parts);
    }

    /** These keys, then the other's. Both have the same stride, and both or neither have weights. */
    public KeyedJagged<T> concat(KeyedJagged<T> other) {
        if (other.stride != stride) {
            throw new IllegalArgumentException("expected stride " + stride + ", found " + other.stride);
        }
        if ((weights == null) != (other.weights == null)) {
            throw new IllegalArgumentException("only one of the two has weights");
        }
        return new KeyedJagged<>(
                Stream.concat(keys.stream(), other.keys.stream()).toList(),
                stride,
                lists.concat(other.lists),
                weights == null || other.weights == null ? null : weights.concat(other.weights));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KeyedJagged<?> that
                && keys.equals(that.keys)
                && stride == that.stride
                && lists.equals(that.lists)
                && Objects.equals(weights, that.weights);
    }

    @Override
    public int hashCode() {
        return Objects.hash(keys, stride, lists, weights);
    }

    @Override
    public String toString() {
        return "keys " + Text.list(keys) + "; stride " + stride + "; " + values();
    }
}

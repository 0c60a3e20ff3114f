package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.ListAdapter;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.Picks;
import dev.sheaf.memory.Stock;
import dev.sheaf.type.TensorType;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Rows that are lists of any length, held as flat values and offsets. Immutable and safe in any thread; {@link Column}
 * says who owns its memory.
 *
 * @param <C> the column of the flat values
 */
public final class RaggedColumn<C extends Column<C>> extends Column<RaggedColumn<C>> {
    RaggedColumn(Adapter<?> adapter, Data data) {
        super(adapter, data);
    }

    /** The values cut into rows of these lengths, which must add up to their number. The values are not copied. */
    public static <C extends Column<C>> RaggedColumn<C> ofLengths(C values, int... lengths) {
        int[] offsets = new int[lengths.length + 1];
        long total = 0;
        for (int row = 0; row < lengths.length; row++) {
            if (lengths[row] < 0) {
                throw new BadValueException("expected a length of 0 or more, found " + lengths[row]).at("", row);
            }
            total += lengths[row];
            offsets[row + 1] = (int) total;
        }
        if (total != values.size()) {
            throw new BadValueException("expected lengths that add up to " + values.size() + ", found " + total);
        }
        return ofOffsets(values, offsets);
    }

    /** The values cut at offsets, which run from 0 to their number and never fall. The values are not copied. */
    public static <C extends Column<C>> RaggedColumn<C> ofOffsets(C values, int... offsets) {
        int rows = offsets.length - 1;
        if (rows < 0 || offsets[0] != 0 || offsets[rows] != values.size()) {
            throw new BadValueException("expected offsets from 0 to " + values.size() + ", found "
                    + (rows < 0 ? "none" : offsets[0] + " to " + offsets[rows]));
        }
        for (int row = 0; row < rows; row++) {
            if (offsets[row + 1] < offsets[row]) {
                throw new BadValueException(
                                "expected offsets that never fall, found " + offsets[row] + " then " + offsets[row + 1])
                        .at("", row);
            }
        }
        return over(values, new ListData(rows, IntTensor.of(offsets).elements().values(), Storage.dataOf(values)));
    }

    private static <C extends Column<C>> RaggedColumn<C> over(Column<C> values, ListData list) {
        return new RaggedColumn<>(ListAdapter.of(values.adapter), list);
    }

    ListData list() {
        return (ListData) data();
    }

    /** The values of all rows, end to end, with no copy. */
    public C values() {
        return inner(list().values());
    }

    @SuppressWarnings("unchecked") // An adapter always gets the same class of column.
    private C inner(Data values) {
        return (C) Faces.of(adapter.inner(), values);
    }

    /** The values of one row, with no copy. */
    public C get(int row) {
        Objects.checkIndex(row, size());
        return inner(list().child().slice(list().offset(row), list().offset(row + 1)));
    }

    /** Where each row starts in {@link #values()}, and then where the last one ends. The first is 0. */
    public IntTensor offsets() {
        ListData list = list().rebased();
        return Tensors.ints(new FlatData(list.rows() + 1, 4, list.offsets(), list.lease()));
    }

    /** The length of each row. */
    public IntTensor lengths() {
        int rows = size();
        FlatData lengths = FlatData.allocate(rows, 4);
        IntBuffer offsets = list().offsets().asIntBuffer();
        IntBuffer out = lengths.values().asIntBuffer();
        // The JIT subtracts many at once only where both arrays have the same index.
        int[] starts = new int[Math.min(rows, 1024)];
        int[] ends = new int[starts.length];
        for (int first = 0; first < rows; first += starts.length) {
            int count = Math.min(starts.length, rows - first);
            offsets.get(first, starts, 0, count).get(first + 1, ends, 0, count);
            for (int i = 0; i < count; i++) {
                ends[i] -= starts[i];
            }
            out.put(first, ends, 0, count);
        }
        return Tensors.ints(lengths);
    }

    /** For each of {@link #values()}, its row. */
    public IntTensor segmentIds() {
        ListData list = list().rebased();
        int[] ids = new int[list.child().rows()];
        for (int row = 0; row < list.rows(); row++) {
            Arrays.fill(ids, list.offset(row), list.offset(row + 1), row);
        }
        return IntTensor.of(ids);
    }

    /** The rows padded on the right to the longest: shape (rows, longest), followed by the axes of each value. */
    public C padded(Number fill) {
        return padded(fill, Padding.right());
    }

    /**
     * The rows padded as asked.
     *
     * @throws BadValueException for a row that is too long
     */
    @SuppressWarnings("unchecked") // At depth 1 the result has the values' dtype and unit.
    public C padded(Number fill, Padding padding) {
        Padded padded = new Padded(type(), data(), new Padding[] {padding});
        if (padded.depth() > 1) {
            throw new SchemaException("lists within lists pad through padded(IntTensor.class, fill) or its like");
        }
        return (C) padded.values(fill);
    }

    /**
     * Lists of any depth, padded on every ragged axis.
     *
     * @param tensorType the class of the innermost values, such as {@code IntTensor.class}
     * @param paddings one for each ragged axis, outermost first; those left out are {@link Padding#right()}
     */
    public <T extends TensorColumn<?, ?, T>> T padded(Class<T> tensorType, Number fill, Padding... paddings) {
        Column<?> padded = new Padded(type(), data(), paddings).values(fill);
        return Storage.as(tensorType, padded instanceof QuantityColumn<?> quantity ? quantity.values() : padded);
    }

    /** True where {@link #padded(Number)} holds a value. It has the axis of the rows and each ragged axis. */
    public BooleanTensor mask() {
        return mask(Padding.right());
    }

    /** The mask that matches these paddings. */
    public BooleanTensor mask(Padding... paddings) {
        return new Padded(type(), data(), paddings).mask();
    }

    /**
     * Rows of equal length as a dense tensor, with no copy.
     *
     * @throws BadValueException for a row whose length differs from the first's
     */
    @SuppressWarnings("unchecked") // The result has the values' dtype and unit.
    public C toDense() {
        if (!(adapter.inner().type() instanceof TensorType element && list().values() instanceof FlatData values)) {
            throw new SchemaException("only numbers and tensors of one shape can be made dense, not "
                    + adapter.inner().type());
        }
        int length = size() == 0 ? 0 : list().length(0);
        for (int row = 1; row < size(); row++) {
            if (list().length(row) != length) {
                throw new BadValueException("expected length " + length + " as in the first row, found "
                                + list().length(row) + "; use padded")
                        .at("", row);
            }
        }
        int[] stored = IntStream.concat(IntStream.of(length), Arrays.stream(element.storedShape()))
                .toArray();
        return (C) Faces.ofTensor(element.withStoredShape(stored), values.reshape(size(), length * values.width()));
    }

    /** Each row cut to at most its first {@code count} values. */
    public RaggedColumn<C> first(int count) {
        return truncated(count, false);
    }

    /** Each row cut to at most its last {@code count} values. */
    public RaggedColumn<C> last(int count) {
        return truncated(count, true);
    }

    private RaggedColumn<C> truncated(int count, boolean keepEnd) {
        if (count < 0) {
            throw new IllegalArgumentException("cannot keep " + count + " values");
        }
        ListData list = list();
        int rows = list.rows();
        int[] starts = new int[rows];
        int[] lengths = new int[rows];
        for (int row = 0; row < rows; row++) {
            lengths[row] = Math.min(count, list.length(row));
            starts[row] = keepEnd ? list.offset(row + 1) - lengths[row] : list.offset(row);
        }
        Stock stock = new Stock(list.child(), 1);
        stock.set(0, list.child());
        DataBuilder kept = list.child().builder(false);
        kept.gather(stock, new Picks(new int[rows], starts, lengths, rows));
        return over(ofLengths(inner(kept.view(Lease.FOREVER)), lengths).list());
    }

    /** A function of the flat values, which keeps their number, under the same offsets. */
    public <D extends Column<D>> RaggedColumn<D> mapValues(Function<? super C, D> function) {
        C values = values();
        Column<D> mapped = Storage.requireSize(function.apply(values), values.size());
        return over(mapped, list().rebased().withChild(mapped.data()));
    }
}

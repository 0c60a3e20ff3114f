package dev.sheaf.djl;

import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.training.dataset.Batch;
import ai.djl.training.dataset.Dataset;
import ai.djl.translate.Batchifier;
import ai.djl.util.Progress;
import dev.sheaf.Batches;
import dev.sheaf.annotations.Order;
import dev.sheaf.column.Column;
import dev.sheaf.column.TensorColumn;
import dev.sheaf.errors.SchemaException;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sheaf's batches as a DJL dataset. Each call of {@link #getData} serves the next epoch. The arrays are copies that each
 * DJL batch owns until it is closed. Safe in any thread if the functions given to it are.
 *
 * <pre>{@code
 * DjlDataset.of(epoch -> digits.batches(64).shuffle(42, epoch).reuseBuffers())
 *         .data(DigitBatch::image)
 *         .label(batch -> batch.label().codes());
 * }</pre>
 *
 * @param <B> the batch
 */
public final class DjlDataset<B extends Column<B>> implements Dataset {
    private final IntFunction<Batches<B>> epochs;
    private final List<Function<? super B, ? extends TensorColumn<?, ?, ?>>> data;
    private final List<Function<? super B, ? extends TensorColumn<?, ?, ?>>> labels;
    private final AtomicInteger nextEpoch = new AtomicInteger();

    private DjlDataset(
            IntFunction<Batches<B>> epochs,
            List<Function<? super B, ? extends TensorColumn<?, ?, ?>>> data,
            List<Function<? super B, ? extends TensorColumn<?, ?, ?>>> labels) {
        this.epochs = epochs;
        this.data = data;
        this.labels = labels;
    }

    /** Takes the batches of each epoch, counted from 0. */
    public static <B extends Column<B>> DjlDataset<B> of(IntFunction<Batches<B>> epochs) {
        return new DjlDataset<>(epochs, List.of(), List.of());
    }

    /** Takes the same batches for every epoch, as for validation. */
    public static <B extends Column<B>> DjlDataset<B> of(Batches<B> batches) {
        return of(epoch -> batches);
    }

    /** A copy with one more input array. */
    public DjlDataset<B> data(Function<? super B, ? extends TensorColumn<?, ?, ?>> input) {
        return new DjlDataset<>(epochs, plus(data, input), labels);
    }

    /** A copy with one more label array. */
    public DjlDataset<B> label(Function<? super B, ? extends TensorColumn<?, ?, ?>> label) {
        return new DjlDataset<>(epochs, data, plus(labels, label));
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }

    @Override
    public Iterable<Batch> getData(NDManager manager) {
        if (data.isEmpty()) {
            throw new IllegalStateException("the dataset has no input; add one with data(function)");
        }
        Batches<B> batches = epochs.apply(nextEpoch.getAndIncrement());
        long steps = batches.size();
        return () -> new Iterator<>() {
            private final Iterator<B> source = batches.iterator();
            private long step;

            @Override
            public boolean hasNext() {
                return source.hasNext();
            }

            @Override
            public Batch next() {
                return convert(manager, source.next(), ++step, steps);
            }
        };
    }

    private Batch convert(NDManager parent, B batch, long step, long steps) {
        NDManager manager = parent.newSubManager();
        try {
            return new Batch(
                    manager,
                    arrays(manager, data, batch),
                    arrays(manager, labels, batch),
                    batch.size(),
                    Batchifier.STACK,
                    Batchifier.STACK,
                    step,
                    steps);
        } catch (RuntimeException e) {
            manager.close();
            throw e;
        }
    }

    private NDList arrays(
            NDManager manager, List<Function<? super B, ? extends TensorColumn<?, ?, ?>>> functions, B batch) {
        NDList arrays = new NDList(functions.size());
        for (var function : functions) {
            TensorColumn<?, ?, ?> tensor = function.apply(batch);
            if (tensor.order() == Order.COLUMN_MAJOR && tensor.shape().length > 1) {
                throw new SchemaException(
                        "DJL takes a batch's rows on the first axis, but a column-major tensor has them on the last; "
                                + "call reversed(), which gives the axes as the file has them");
            }
            arrays.add(DjlArrays.toDjl(manager, tensor));
        }
        return arrays;
    }

    /** There is nothing to download or prepare. */
    @Override
    public void prepare(@Nullable Progress progress) {}
}

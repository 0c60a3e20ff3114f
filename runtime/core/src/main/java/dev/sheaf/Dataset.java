package dev.sheaf;

import dev.sheaf.column.RowMapping;
import dev.sheaf.column.Vocabulary;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.internal.load.RecordScan;
import dev.sheaf.internal.load.Slices;
import dev.sheaf.internal.load.Spill;
import dev.sheaf.internal.load.View;
import dev.sheaf.internal.order.Keys;
import dev.sheaf.internal.order.Permutation;
import dev.sheaf.internal.order.RowOrder;
import dev.sheaf.internal.order.RowOrder.Range;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one or more files, as records and as batches. It is safe in any number of threads.
 *
 * <p>Opening reads only metadata. Reading in order keeps nothing. Random access reads uncompressed files where they are
 * mapped, and decodes others once, into a temporary file; so the heap does not grow with the rows. Records own their
 * data, and a batch stays valid for as long as it is held, also after {@link #close()}.
 *
 * <p>{@link #slice}, {@link #select}, {@link #split}, {@link #folds} and {@link #concat} give views. They copy no rows,
 * need no closing, and work until a dataset that they draw on is closed.
 *
 * @param <R> the record
 * @param <B> its batch
 */
public final class Dataset<R, B> implements Iterable<R>, AutoCloseable {
    private final RowMapping<R, B> mapping;
    private final long size;

    /** Null in a view, which owns nothing. */
    private final @Nullable Spill spill;

    /** Null once closed, so that the mappings can be collected. */
    private volatile @Nullable View view;

    /**
     * Two views with no row in common. An immutable value, safe in any thread.
     *
     * @param <R> the record
     * @param <B> its batch
     */
    public record Split<R, B>(Dataset<R, B> train, Dataset<R, B> test) {}

    private Dataset(RowMapping<R, B> mapping, View view, @Nullable Spill spill) {
        this.mapping = mapping;
        this.view = view;
        this.size = view.size();
        this.spill = spill;
    }

    static <R, B> Dataset<R, B> open(RowMapping<R, B> mapping, List<Path> paths, ReadOptions options) {
        return over(mapping, options.values().open(paths), options);
    }

    static <R, B> Dataset<R, B> over(RowMapping<R, B> mapping, List<Shard> shards, ReadOptions options) {
        Spill spill = new Spill(options.values().scratch());
        return new Dataset<>(
                mapping, View.of(mapping.type(), shards, options.values().roundFloats(), spill), spill);
    }

    /** The number of rows. */
    public long size() {
        return size;
    }

    /** The codec that reads and writes rows like these. */
    public Codec<R, B> codec() {
        return Codec.of(mapping);
    }

    /** One row, counted from 0. */
    public R get(long row) {
        return view().read(mapping, Objects.checkIndex(row, size));
    }

    /** Rows {@code from} up to {@code to} as one batch. Within one record batch of a file they are not copied. */
    public B batch(long from, long to) {
        Objects.checkFromToIndex(from, to, size);
        return mapping.wrap(Slices.of(view(), from, to));
    }

    /** All rows in order, in batches of this size; the last may be smaller. {@link Batches} has the options. */
    public Batches<B> batches(int batchSize) {
        return new Batches<>(new BatchSettings(this, batchSize), mapping::wrap);
    }

    /**
     * All rows in order, in batches of the size in which they are stored: a few megabytes each, however large a row is,
     * and not copied. A view of scattered rows gives copies with as many rows.
     */
    public Iterable<B> chunks() {
        return () -> Slices.asStored(view(), mapping::wrap);
    }

    /** The files that the rows come from, as errors name them. A view has those of its datasets. */
    public List<String> files() {
        return view().files();
    }

    /** The rows in order, for one thread. */
    @Override
    public Iterator<R> iterator() {
        return new RecordScan<>(view(), mapping);
    }

    @Override
    public Spliterator<R> spliterator() {
        return new RecordScan<>(view(), mapping);
    }

    /** The rows in order. In parallel, it splits between record batches and row groups first. */
    public Stream<R> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    /**
     * A categorical column's labels in the file's order, followed by those that later files add. A view has the
     * vocabulary of its files, so train and test agree.
     */
    public Vocabulary vocabulary(String column) {
        return Vocabulary.of(view().labels(column));
    }

    /** A view of rows {@code from} up to {@code to}. */
    public Dataset<R, B> slice(long from, long to) {
        Objects.checkFromToIndex(from, to, size);
        return pick(new Range(from, to - from));
    }

    /** A view of these rows, in this order. A row may repeat. */
    public Dataset<R, B> select(long... rows) {
        long[] own = rows.clone();
        for (long row : own) {
            Objects.checkIndex(row, size);
        }
        return pick(new RowOrder.Listed(own));
    }

    /**
     * Splits the rows at random, as a function of the seed and the size alone.
     *
     * @param testFraction the test view's share, from 0 to 1, which is rounded to the nearest row
     */
    public Split<R, B> split(double testFraction, long seed) {
        if (!(testFraction >= 0 && testFraction <= 1)) {
            throw new IllegalArgumentException("the test fraction must be from 0 to 1, found " + testFraction);
        }
        return holdOut(new Range(0, Math.min(size, Math.round(testFraction * (double) size))), seed);
    }

    /** The splits of k-fold cross-validation. Each row is in one test view, and their sizes differ by at most 1. */
    public List<Split<R, B>> folds(int k, long seed) {
        if (k < 2 || k > size) {
            throw new IllegalArgumentException(
                    "expected from 2 folds to one for each of " + size + " rows, found " + k);
        }
        long rows = size / k;
        long longer = size % k;
        return IntStream.range(0, k)
                .mapToObj(i -> holdOut(new Range(i * rows + Math.min(i, longer), rows + (i < longer ? 1 : 0)), seed))
                .toList();
    }

    private Split<R, B> holdOut(Range test, long seed) {
        RowOrder mixed = new Permutation(size, Keys.ofSplit(seed));
        return new Split<>(pick(mixed.pick(new RowOrder.Without(size, test))), pick(mixed.pick(test)));
    }

    private Dataset<R, B> pick(RowOrder rows) {
        return new Dataset<>(mapping, view().pick(rows), null);
    }

    /** A view of these rows followed by the other's. */
    public Dataset<R, B> concat(Dataset<R, B> other) {
        return concat(List.of(this, other));
    }

    /** A view of one or more datasets, end to end. */
    public static <R, B> Dataset<R, B> concat(List<Dataset<R, B>> datasets) {
        if (datasets.isEmpty()) {
            throw new IllegalArgumentException("there is no dataset to join");
        }
        return new Dataset<>(
                datasets.get(0).mapping,
                View.concat(datasets.stream().map(Dataset::view).toList()),
                null);
    }

    /** Lets go of the files. Closing a view leaves the dataset that it came from open. */
    @Override
    public void close() {
        view = null;
        if (spill != null) {
            spill.close();
        }
    }

    View view() {
        View open = view;
        if (open == null) {
            throw View.closed();
        }
        open.checkOpen();
        return open;
    }

    @Override
    public String toString() {
        return "Dataset of " + size + " rows of " + mapping.type();
    }
}

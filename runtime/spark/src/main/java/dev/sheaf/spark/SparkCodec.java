package dev.sheaf.spark;

import dev.sheaf.Codec;
import dev.sheaf.column.Column;
import dev.sheaf.column.RowMapping;
import dev.sheaf.column.Storage;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.internal.store.Check;
import dev.sheaf.internal.store.Storing;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Layout;
import dev.sheaf.type.StructType;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;

/**
 * Converts between DataFrames and one record type, by name and under the rules for reading a file. It holds no data,
 * and is immutable, serializable and safe in any thread. The records and batches that it gives own their memory.
 *
 * <pre>{@code
 * var digits = SparkCodec.of(DigitArrow.codec());
 * Dataset<Row> frame = digits.toDataFrame(spark, records);
 * List<Digit> sevens = digits.collect(frame.where("label = 'SEVEN'"));
 * }</pre>
 *
 * <p>A record need not be serializable, unless an RDD of records is itself shuffled or collected.
 *
 * @param <R> the record
 * @param <B> its batch
 */
public final class SparkCodec<R, B> implements Serializable {
    private static final long serialVersionUID = 1;

    private final RowMapping<R, B> mapping;
    private final boolean roundFloats;
    private final Nanoseconds nanoseconds;

    private SparkCodec(RowMapping<R, B> mapping, boolean roundFloats, Nanoseconds nanoseconds) {
        this.mapping = mapping;
        this.roundFloats = roundFloats;
        this.nanoseconds = nanoseconds;
    }

    /** A converter that changes no value. */
    public static <R, B> SparkCodec<R, B> of(Codec<R, B> codec) {
        return new SparkCodec<>(codec.mapping(), false, Nanoseconds.EXACT);
    }

    /** Rounds a number to the nearest value of a narrower floating-point component, where it would be refused. */
    public SparkCodec<R, B> roundFloats() {
        return new SparkCodec<>(mapping, true, nanoseconds);
    }

    /** How the record's times enter a DataFrame. */
    public SparkCodec<R, B> nanoseconds(Nanoseconds how) {
        return new SparkCodec<>(mapping, roundFloats, Objects.requireNonNull(how, "how"));
    }

    /** The schema of the DataFrames that this makes, with shapes, units and labels in the fields' metadata. */
    public org.apache.spark.sql.types.StructType schema() {
        return SparkSchemas.of(mapping.type(), nanoseconds);
    }

    /** Records on the driver as a DataFrame. They are converted before this returns. */
    public Dataset<Row> toDataFrame(SparkSession spark, List<? extends R> records) {
        UnsafeProjection packing = UnsafeProjection.create(schema());
        List<InternalRow> rows = new ArrayList<>();
        rowsOf(stacked(records.iterator()))
                .forEachRemaining(row -> rows.add(packing.apply(row).copy()));
        return frameOf(
                spark, JavaSparkContext.fromSparkContext(spark.sparkContext()).parallelize(rows));
    }

    /** Records as a DataFrame with the same partitions. */
    public Dataset<Row> toDataFrame(SparkSession spark, JavaRDD<R> records) {
        return frameOf(spark, records.mapPartitions(partition -> rowsOf(stacked(partition))));
    }

    /** Batches as a DataFrame with the same partitions. Each batch is done with before the next is asked for. */
    public Dataset<Row> fromBatches(SparkSession spark, JavaRDD<B> batches) {
        return frameOf(spark, batches.mapPartitions(partition -> rowsOf(Lazy.map(partition, this::dataOf))));
    }

    /**
     * A DataFrame's rows as records. Only the columns that the record names are computed.
     *
     * @throws SchemaException at once, with every column that does not fit
     */
    public JavaRDD<R> records(Dataset<?> frame) {
        Intake intake = intake(frame);
        return intake.rows(frame).mapPartitions(rows -> recordsOf(intake, rows));
    }

    /** As {@link #records}, brought to the driver. */
    public List<R> collect(Dataset<?> frame) {
        Intake intake = intake(frame);
        List<R> records = new ArrayList<>();
        recordsOf(intake, intake.rows(frame).map(InternalRow::copy).collect().iterator())
                .forEachRemaining(records::add);
        return records;
    }

    /** Each partition's rows, in order, in batches of one size; its last may be smaller. */
    public JavaRDD<B> batches(Dataset<?> frame, int size) {
        if (size < 1) {
            throw new IllegalArgumentException("a batch's size must be at least 1, but is " + size);
        }
        Intake intake = intake(frame);
        return intake.rows(frame)
                .mapPartitions(rows -> Lazy.map(
                        intake.chunks(rows, (gathered, binding) -> gathered.rows() == size),
                        chunk -> mapping.wrap((StructData) chunk.copy())));
    }

    /**
     * Turns each partition's batches into batches of another record, as for inference. The function is called once
     * for each partition, which is the place to load a model.
     */
    public <C> Dataset<Row> mapBatches(
            Dataset<?> frame, int size, SparkCodec<?, C> output, MapPartitionsFunction<B, C> function) {
        return output.fromBatches(frame.sparkSession(), batches(frame, size).mapPartitions(function::call));
    }

    /** The record's columns of a DataFrame, checked and with this {@link #schema()}, so that a file gets its types. */
    public Dataset<Row> conform(Dataset<?> frame) {
        Intake intake = intake(frame);
        return frameOf(
                frame.sparkSession(),
                intake.rows(frame).mapPartitions(rows -> rowsOf(intake.chunks(rows, Gatherer::isFull))));
    }

    private Intake intake(Dataset<?> frame) {
        return Intake.of(mapping.type(), frame.schema(), roundFloats);
    }

    private Iterator<R> recordsOf(Intake intake, Iterator<InternalRow> rows) {
        long[] done = {0};
        return Lazy.flatMap(
                intake.chunks(rows, Gatherer::isFull),
                chunk -> Lazy.indexed(chunk.rows(), row -> {
                    long number = done[0]++;
                    try {
                        return mapping.read(chunk, row);
                    } catch (BadValueException e) {
                        throw e.at(Intake.source(), number);
                    }
                }));
    }

    private Iterator<StructData> stacked(Iterator<? extends R> records) {
        StructBuilder rows = mapping.type().empty().builder(false);
        long[] done = {0};
        return Lazy.draining(records, rest -> {
            rows.truncate(0);
            while (rest.hasNext() && !Gatherer.isFull(rows)) {
                mapping.add(rest.next(), rows, done[0]++);
            }
            return rows.view(Lease.FOREVER);
        });
    }

    private StructData dataOf(B batch) {
        Column<?> column = (Column<?>) batch;
        if (!((StructType) Storage.typeOf(column))
                .members()
                .equals(mapping.type().members())) {
            throw new SchemaException("expected a batch of " + mapping.type() + ", found " + Storage.typeOf(column)
                    + "; give it the codec's columns");
        }
        return (StructData) Storage.dataOf(column);
    }

    /** By way of the stored form, so that a DataFrame is the same from records as from their file. */
    private Iterator<InternalRow> rowsOf(Iterator<StructData> chunks) {
        String name = mapping.type().name();
        Storing storing = Storing.of(mapping.type(), Layout.NESTED, false);
        Check check = storing.check();
        Presenter presenter = new Presenter(schema(), storing.schema(), name, false, nanoseconds);
        long[] done = {0};
        return Lazy.flatMap(chunks, chunk -> {
            long first = done[0];
            done[0] += chunk.rows();
            if (check != null) {
                check.testAll(chunk, name, first);
            }
            return presenter.show(storing.lower(chunk, true), first).rowIterator();
        });
    }

    private Dataset<Row> frameOf(SparkSession spark, JavaRDD<InternalRow> rows) {
        return ((org.apache.spark.sql.classic.SparkSession) spark).internalCreateDataFrame(rows.rdd(), schema(), false);
    }
}

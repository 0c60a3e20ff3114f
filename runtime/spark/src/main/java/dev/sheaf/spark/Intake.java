package dev.sheaf.spark;

import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.internal.bind.Binding;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Selection;
import dev.sheaf.type.StructType;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;

/**
 * The way from a DataFrame to columns of a wanted type. It is planned on the driver and sent to the tasks.
 *
 * @param used the places of the columns that the type reads
 * @param schema those columns
 */
record Intake(StructType wanted, List<Integer> used, org.apache.spark.sql.types.StructType schema, boolean roundFloats)
        implements Serializable {

    static Intake of(StructType wanted, org.apache.spark.sql.types.StructType all, boolean roundFloats) {
        // A column of a type that Sheaf lacks is no fault unless it is read.
        var readable = DataTypes.createStructType(
                Arrays.stream(all.fields()).map(Intake::orNulls).toList());
        Selection selection = Binding.plan(wanted, Gatherer.schemaOf(readable), source(), roundFloats)
                .selection();
        List<Integer> used = IntStream.range(0, all.size())
                .filter(i -> selection.child(i) != null)
                .boxed()
                .toList();
        Intake intake = new Intake(
                wanted,
                used,
                DataTypes.createStructType(
                        used.stream().map(i -> all.fields()[i]).toList()),
                roundFloats);
        intake.plan();
        return intake;
    }

    private static StructField orNulls(StructField field) {
        try {
            SheafTypes.GATHERED.of(DataTypes.createStructType(List.of(field)));
            return field;
        } catch (UnsupportedException e) {
            return DataTypes.createStructField(field.name(), DataTypes.NullType, true);
        }
    }

    /** What a message names in place of a file. Rows count from the start of it. */
    static String source() {
        return TaskContext.get() == null
                ? "the DataFrame"
                : "partition " + TaskContext.getPartitionId() + " of the DataFrame";
    }

    private Binding plan() {
        return Binding.plan(wanted, Gatherer.schemaOf(schema), source(), roundFloats);
    }

    /** The columns are picked by place, since names may repeat or hold dots. Spark reuses the rows. */
    JavaRDD<InternalRow> rows(Dataset<?> frame) {
        String[] names =
                IntStream.range(0, frame.schema().size()).mapToObj(i -> "c" + i).toArray(String[]::new);
        Column[] picked = used.stream().map(i -> functions.col(names[i])).toArray(Column[]::new);
        return frame.toDF(names).select(picked).queryExecution().toRdd().toJavaRDD();
    }

    /** The rows in the wanted type's layout. Each chunk is valid until the next is asked for. */
    Iterator<StructData> chunks(Iterator<InternalRow> rows, BiPredicate<Gatherer, Binding> isFull) {
        Binding binding = plan();
        Gatherer gatherer = new Gatherer(schema);
        long[] done = {0};
        return Lazy.draining(rows, rest -> {
            done[0] += gatherer.rows();
            gatherer.clear();
            while (!isFull.test(gatherer, binding) && rest.hasNext()) {
                gatherer.add(rest.next());
            }
            return binding.bind(gatherer.view(), done[0]);
        });
    }
}

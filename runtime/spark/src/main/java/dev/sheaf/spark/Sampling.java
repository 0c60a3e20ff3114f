package dev.sheaf.spark;

import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.Text;
import dev.sheaf.internal.bind.Inference;
import dev.sheaf.internal.bind.Leaves;
import dev.sheaf.internal.folder.Shard;
import dev.sheaf.internal.load.ColumnChoice;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Source;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

/**
 * Finds the type of a dataset without reading it through: from each file's schema, and from the labels in its first
 * and last record batch.
 */
final class Sampling {
    /** More files than this are opened by a job. */
    private static final int MOST_ON_DRIVER = 8;

    private Sampling() {}

    private record Sample(String file, StructType type, boolean empty) implements Serializable {}

    static org.apache.spark.sql.types.StructType schemaOf(List<ShardFile> files, Settings settings) {
        JavaSparkContext spark =
                JavaSparkContext.fromSparkContext(SparkSession.active().sparkContext());
        List<Sample> samples = files.size() <= MOST_ON_DRIVER
                ? distinct(files.iterator(), settings)
                : spark.parallelize(files, Math.min(files.size(), spark.defaultParallelism()))
                        .mapPartitions(some -> distinct(some, settings).iterator())
                        .collect();
        // A file with no rows has no labels either, which would make every category an open one.
        boolean allEmpty = samples.stream().allMatch(Sample::empty);
        List<Sample> telling =
                samples.stream().filter(sample -> allEmpty || !sample.empty()).toList();
        requireSameAxes(telling);
        return SparkSchemas.of(
                Inference.merge(telling.stream().map(Sample::type).toList()), settings.nanoseconds());
    }

    private static List<Sample> distinct(Iterator<ShardFile> files, Settings settings) {
        Map<List<Object>, Sample> samples = new LinkedHashMap<>();
        files.forEachRemaining(file -> {
            try (ShardFile.Open open = file.open(settings.hadoop())) {
                Shard shard = open.shard();
                Source ends = Ends.of(shard.source());
                StructType type = new ColumnChoice(null, settings.skipUnsupported())
                        .typeOf(List.of(new Shard(shard.name(), ends)));
                boolean empty = ends.parts().isEmpty();
                samples.putIfAbsent(List.of(type, empty), new Sample(shard.name(), type, empty));
            } catch (IOException e) {
                throw Location.failure(file.uri(), "read", e);
            }
        });
        return new ArrayList<>(samples.values());
    }

    /** Arrays are never transposed, so one name for each axis must be true of every file. */
    private static void requireSameAxes(List<Sample> samples) {
        Map<Leaves.Route, List<String>> known = new HashMap<>();
        for (Sample sample : samples) {
            for (Map.Entry<Leaves.Route, TensorType> leaf : Leaves.find(sample.type(), TensorType.class)) {
                List<String> axes = leaf.getValue().axes();
                if (!axes.isEmpty()
                        && !known.computeIfAbsent(leaf.getKey(), column -> axes).equals(axes)) {
                    throw new SchemaException(Text.printable(sample.file()) + ": column "
                            + Text.quote(leaf.getKey().toString())
                            + " has the axes " + Text.list(axes)
                            + ", unlike an earlier file; load such files apart, and"
                            + " give them one order with SparkCodec.conform");
                }
            }
        }
    }

    /**
     * A file's ends, with lists whose elements seem never to be null, so that inference takes tensors for tensors
     * without reading them. In a DataFrame every element may be null anyway.
     */
    private record Ends(Schema schema, List<Part> parts) implements Source {
        static Ends of(Source whole) {
            List<Part> parts = whole.parts();
            List<Field> fields = whole.schema().getFields().stream()
                    .map(field -> dense(field, field.isNullable()))
                    .toList();
            return new Ends(
                    new Schema(fields, whole.schema().getCustomMetadata()),
                    parts.size() <= 2 ? parts : List.of(parts.get(0), parts.get(parts.size() - 1)));
        }

        private static Field dense(Field field, boolean nullable) {
            boolean isRecord = field.getType() instanceof org.apache.arrow.vector.types.pojo.ArrowType.Struct
                    && !field.getMetadata()
                            .getOrDefault("ARROW:extension:name", "")
                            .contains("tensor");
            return new Field(
                    field.getName(),
                    new FieldType(nullable, field.getType(), field.getDictionary(), field.getMetadata()),
                    field.getChildren().stream()
                            .map(child -> dense(child, isRecord && child.isNullable()))
                            .toList());
        }
    }
}

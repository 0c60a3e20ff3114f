package dev.sheaf.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Statistics;
import org.apache.spark.sql.connector.read.SupportsReportStatistics;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.StructType;

/** Cuts files into tasks by their sizes alone, under Spark's own settings for files, and keeps the rows' order. */
record SheafScan(StructType readSchema, List<ShardFile> files, Settings settings)
        implements Batch, SupportsReportStatistics {

    /** Share {@code index} of a file's record batches, out of {@code count} even ones. */
    record Piece(ShardFile file, int index, int count) implements Serializable {}

    record Task(List<Piece> pieces) implements InputPartition {}

    @Override
    public Batch toBatch() {
        return this;
    }

    @Override
    public String description() {
        return "Sheaf, " + files.size() + " files, ReadSchema: " + readSchema.catalogString();
    }

    private long bytes() {
        return files.stream().mapToLong(ShardFile::size).sum();
    }

    @Override
    public InputPartition[] planInputPartitions() {
        SQLConf conf = SQLConf.get();
        long openCost = conf.filesOpenCostInBytes();
        long share = (bytes() + openCost * files.size())
                / SparkSession.active().sparkContext().defaultParallelism();
        long most = Math.max(1, Math.min(conf.filesMaxPartitionBytes(), Math.max(openCost, share)));
        List<Task> tasks = new ArrayList<>();
        long filled = 0;
        for (ShardFile file : files) {
            int count = Math.toIntExact(Math.max(1, (file.size() + most - 1) / most));
            for (int index = 0; index < count; index++) {
                if (tasks.isEmpty() || filled + file.size() / count > most) {
                    tasks.add(new Task(new ArrayList<>()));
                    filled = 0;
                }
                tasks.get(tasks.size() - 1).pieces().add(new Piece(file, index, count));
                filled += file.size() / count + openCost;
            }
        }
        return tasks.toArray(InputPartition[]::new);
    }

    @Override
    public PartitionReaderFactory createReaderFactory() {
        return new ShardReader.Factory(readSchema, settings);
    }

    @Override
    public Statistics estimateStatistics() {
        return new Size(OptionalLong.of(bytes()), OptionalLong.empty());
    }

    private record Size(OptionalLong sizeInBytes, OptionalLong numRows) implements Statistics {}
}

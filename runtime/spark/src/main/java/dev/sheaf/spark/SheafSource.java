package dev.sheaf.spark;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sheaf.errors.UnsupportedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.CreatableRelationProvider;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The data source {@code format("sheaf")}: folders of Arrow shards on any of Hadoop's file systems. Spark makes and
 * calls it. It holds no data, and is safe in any thread.
 */
public final class SheafSource implements TableProvider, DataSourceRegister, CreatableRelationProvider {
    /** For {@link java.util.ServiceLoader}. */
    public SheafSource() {}

    @Override
    public String shortName() {
        return "sheaf";
    }

    @Override
    public boolean supportsExternalMetadata() {
        return true;
    }

    @Override
    public StructType inferSchema(CaseInsensitiveStringMap options) {
        Settings settings = Settings.of(options);
        return Sampling.schemaOf(Finder.find(paths(options), settings), settings);
    }

    @Override
    public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> properties) {
        if (partitioning.length > 0) {
            throw new UnsupportedException(
                    "Sheaf writes no partitioned or clustered folders; keep the column in the rows, or save each part to a folder of its own");
        }
        return new SheafTable(schema, new CaseInsensitiveStringMap(properties));
    }

    /** The write itself names any column that it cannot store. */
    @Override
    public boolean supportsDataType(DataType type) {
        return true;
    }

    /**
     * Spark tells a table with no catalog of no mode but append and overwrite, and refuses the default one. So every
     * save comes here first, and goes on as a write to the same table with its mode as an option.
     */
    @Override
    public BaseRelation createRelation(
            SQLContext context,
            SaveMode mode,
            scala.collection.immutable.Map<String, String> parameters,
            Dataset<Row> data) {
        CaseInsensitiveStringMap options = new CaseInsensitiveStringMap(CollectionConverters.asJava(parameters));
        if (new Destination(options, mode, Settings.of(options)).isWanted()) {
            data.write()
                    .format(SheafSource.class.getName())
                    .options(parameters)
                    .option(SheafTable.MODE, mode.name())
                    .mode(SaveMode.Append)
                    .save();
        }
        return new BaseRelation() {
            @Override
            public SQLContext sqlContext() {
                return context;
            }

            @Override
            public StructType schema() {
                return data.schema();
            }
        };
    }

    /** Spark passes one path as it is, and several as JSON. */
    static List<String> paths(CaseInsensitiveStringMap options) {
        List<String> paths = new ArrayList<>();
        if (options.containsKey("path")) {
            paths.add(options.get("path"));
        }
        try {
            Collections.addAll(
                    paths, new ObjectMapper().readValue(options.getOrDefault("paths", "[]"), String[].class));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("the option paths is not a JSON list of strings", e);
        }
        if (paths.isEmpty()) {
            throw new IllegalArgumentException("format(\"sheaf\") needs a path; pass one to load or save");
        }
        return paths;
    }
}

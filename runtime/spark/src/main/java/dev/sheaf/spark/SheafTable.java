package dev.sheaf.spark;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.SupportsWrite;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.connector.write.BatchWrite;
import org.apache.spark.sql.connector.write.LogicalWriteInfo;
import org.apache.spark.sql.connector.write.Write;
import org.apache.spark.sql.connector.write.WriteBuilder;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** The files at some paths. Each query lists them anew. */
final class SheafTable implements SupportsRead, SupportsWrite {
    /** The option under which {@link SheafSource} passes on a save's mode. */
    static final String MODE = "sheaf.internal.mode";

    private final StructType schema;
    private final CaseInsensitiveStringMap options;

    SheafTable(StructType schema, CaseInsensitiveStringMap options) {
        this.schema = schema;
        this.options = options;
    }

    @Override
    public String name() {
        return "sheaf " + String.join(", ", SheafSource.paths(options));
    }

    /** Its successor, {@code columns()}, is derived from it. */
    @Override
    @SuppressWarnings("deprecation")
    public StructType schema() {
        return schema;
    }

    @Override
    public Set<TableCapability> capabilities() {
        return options.containsKey(MODE)
                ? Set.of(TableCapability.BATCH_WRITE, TableCapability.ACCEPT_ANY_SCHEMA)
                : Set.of(TableCapability.BATCH_READ, TableCapability.V1_BATCH_WRITE);
    }

    @Override
    public ScanBuilder newScanBuilder(CaseInsensitiveStringMap ignored) {
        return new SupportsPushDownRequiredColumns() {
            private StructType read = schema;

            /** Whole columns, and those of a like name: a shard that lacks a column would give one of these for it. */
            @Override
            public void pruneColumns(StructType required) {
                Set<String> names = Arrays.stream(required.fieldNames())
                        .map(SheafTable::letters)
                        .collect(Collectors.toSet());
                read = DataTypes.createStructType(Arrays.stream(schema.fields())
                        .filter(field -> names.contains(letters(field.name())))
                        .toList());
            }

            @Override
            public Scan build() {
                Settings settings = Settings.of(options);
                return new SheafScan(read, Finder.find(SheafSource.paths(options), settings), settings);
            }
        };
    }

    private static String letters(String name) {
        return name.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT);
    }

    @Override
    public WriteBuilder newWriteBuilder(LogicalWriteInfo info) {
        Write write = new Write() {
            @Override
            public BatchWrite toBatch() {
                Settings settings = Settings.of(options);
                return new SheafWrite(
                        info.schema(),
                        new Destination(options, SaveMode.valueOf(options.get(MODE)), settings),
                        settings);
            }
        };
        return new WriteBuilder() {
            @Override
            public Write build() {
                return write;
            }
        };
    }
}

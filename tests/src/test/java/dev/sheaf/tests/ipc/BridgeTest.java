package dev.sheaf.tests.ipc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.ReadOptions;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.bridge.ArrowBridge;
import dev.sheaf.errors.SchemaException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.duckdb.DuckDBResultSet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("arrow-java")
class BridgeTest {
    private static final String QUERY = """
            select i as id, [i, -i]::float[2] as pair, range(i % 4)::int[] as token_ids,
                   (case when i % 3 = 0 then 'HIGH' else 'LOW' end)::enum('HIGH', 'LOW') as level,
                   case when i % 2 = 0 then 'note ' || i end as note
            from range(5000) as numbers(i) order by i
            """;

    private final BufferAllocator allocator = new RootAllocator();

    record Found(
            long id,
            @Tensor(shape = 2) float[] pair,
            @Ragged int[] tokenIds,
            @Categorical Sample.Level level,
            @Nullable String note) {}

    @AfterEach
    void nothingLeaks() {
        assertThat(allocator.getAllocatedMemory()).isZero();
        allocator.close();
    }

    @Test
    void aDuckDbQueryReadsAsTypedBatches() throws SQLException {
        List<BridgeTest_FoundBatch> batches = new ArrayList<>();
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                var rows = ArrowBridge.fromReader(BridgeTest_FoundArrow.codec(), query(statement))) {
            rows.batches(1500).forEach(batches::add);
        }

        assertThat(allocator.getPeakMemoryAllocation()).isPositive();
        assertThat(batches).map(batch -> batch.size()).containsExactly(1500, 1500, 1500, 500);
        assertThat(batches.get(3).pair().shape()).containsExactly(500, 2);
        Iterator<Found> rows =
                batches.stream().flatMap(batch -> batch.toList().stream()).iterator();
        for (int i = 0; i < 5000; i++) {
            Found row = rows.next();
            assertThat(row.id()).isEqualTo(i);
            assertThat(row.pair()).containsExactly(i, -i);
            assertThat(row.tokenIds()).isEqualTo(IntStream.range(0, i % 4).toArray());
            assertThat(row.level()).isEqualTo(i % 3 == 0 ? Sample.Level.HIGH : Sample.Level.LOW);
            assertThat(row.note()).isEqualTo(i % 2 == 0 ? "note " + i : null);
        }
    }

    @Test
    void aQueryMayBeLeftHalfway() throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                var rows = ArrowBridge.fromReader(query(statement), ReadOptions.defaults())) {
            assertThat(rows.iterator().next()).containsEntry("note", "note 0");
        }
    }

    @Test
    void aQueryThatDoesNotFitIsClosed() throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            assertThatThrownBy(() -> ArrowBridge.fromReader(SampleArrow.codec(), query(statement)))
                    .isInstanceOf(SchemaException.class)
                    .hasMessageContaining("image");
        }
    }

    @Test
    void aBatchBecomesARootAndComesBack() {
        for (int size : new int[] {0, 1, 70_000}) {
            SampleBatch batch = SampleArrow.stack(Sample.first(size + 3)).slice(3, size + 3);
            SampleBatch back;
            try (VectorSchemaRoot root = ArrowBridge.toRoot(SampleArrow.codec(), batch, allocator)) {
                if (size == 1) {
                    assertThat(ArrowJavaTest.rowsOf(root, null)).containsExactly(ArrowJavaTest.plain(Sample.of(3)));
                }
                back = ArrowBridge.fromRoot(SampleArrow.codec(), root);
            }
            assertThat(back).isEqualTo(batch);
        }
    }

    @Test
    void aDatasetBecomesAReader(@TempDir Path folder) throws IOException {
        SampleArrow.write(folder.resolve("rows.arrow"), Sample.first(100));
        try (var data = SampleArrow.open(folder.resolve("rows.arrow"));
                ArrowReader reader = ArrowBridge.toReader(
                        SampleArrow.codec(), data.batches(30).reuseBuffers(), allocator);
                var back = ArrowBridge.fromReader(
                        SampleArrow.codec(), ArrowBridge.toReader(SampleArrow.codec(), data.batches(7), allocator))) {
            assertThat(ArrowJavaTest.rowsOf(reader))
                    .isEqualTo(
                            Sample.first(100).stream().map(ArrowJavaTest::plain).toList());
            assertThat(Sample.show(back)).isEqualTo(Sample.show(Sample.first(100)));
        }
    }

    @Test
    void aRootWithCodesNeedsItsDictionaries() throws IOException {
        SampleBatch batch = SampleArrow.stack(Sample.first(10));
        try (ArrowReader reader = ArrowBridge.toReader(SampleArrow.codec(), List.of(batch), allocator)) {
            reader.loadNextBatch();
            VectorSchemaRoot root = reader.getVectorSchemaRoot();

            assertThat(ArrowBridge.fromRoot(SampleArrow.codec(), root, reader, ReadOptions.defaults()))
                    .isEqualTo(batch);
            assertThatThrownBy(() -> ArrowBridge.fromRoot(SampleArrow.codec(), root))
                    .isInstanceOf(SchemaException.class)
                    .hasMessageContainingAll("'tag'", "DictionaryProvider");
        }
    }

    private static Connection connect() throws SQLException {
        Properties offline = new Properties();
        offline.setProperty("autoinstall_known_extensions", "false");
        offline.setProperty("autoload_known_extensions", "false");
        offline.setProperty("enable_external_access", "false");
        return DriverManager.getConnection("jdbc:duckdb:", offline);
    }

    private ArrowReader query(Statement statement) throws SQLException {
        return (ArrowReader)
                statement.executeQuery(QUERY).unwrap(DuckDBResultSet.class).arrowExportStream(allocator, 2048);
    }
}

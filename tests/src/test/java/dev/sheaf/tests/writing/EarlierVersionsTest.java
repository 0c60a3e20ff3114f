package dev.sheaf.tests.writing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Sheaf;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files that a release wrote stay readable. They are never written again: a new release adds a folder. */
class EarlierVersionsTest {
    private static final int ROWS = 5;

    static List<Path> files() throws IOException {
        Path releases = Path.of(System.getProperty("sheaf.root"), "tests/src/test/resources/written-by");
        try (Stream<Path> found = Files.walk(releases, 2)) {
            return found.filter(path -> releases.equals(path.getParent().getParent()))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void opensWithItsRecordAndWithNone(Path path) {
        LayoutsTest.assertHolds(path, Everything.rows(ROWS));
        try (var data = Sheaf.open(path)) {
            assertThat(data.stream().map(row -> row.get("id"))).containsExactly(0L, 1L, 2L, 3L, 4L);
        }
    }

    /** Writes a release's files into the folder that the argument names. */
    public static void main(String[] arguments) {
        for (Layout layout : Layout.values()) {
            for (Variant variant : List.of(
                    new Variant(layout, "arrow", Compression.NONE),
                    new Variant(layout, "arrows", Compression.LZ4),
                    new Variant(layout, "parquet", Compression.ZSTD),
                    new Variant(layout, Variant.FOLDER, Compression.ZSTD))) {
                Path path = Path.of(arguments[0], variant.toString());
                EverythingArrow.write(
                        path, Everything.rows(ROWS), variant.options().rowsPerBatch(3));
            }
        }
    }
}

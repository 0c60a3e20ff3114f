package dev.sheaf.tests.ipc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.ReadOptions;
import dev.sheaf.Sheaf;
import dev.sheaf.errors.UnsupportedException;
import dev.sheaf.tests.support.Shared;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Arrow's integration files, against the JSON beside them, and the test files of Arrow.jl. */
class PublicFilesTest {
    private static final Map<String, String> TYPE_NAMES =
            Map.of("union", "union", "runendencoded", "run-end", "interval", "interval");

    @TestFactory
    List<DynamicTest> eachIntegrationFileMatchesItsJson() throws IOException {
        Path folder = Shared.path("public/arrow-testing");
        try (Stream<Path> files = Files.walk(folder)) {
            List<DynamicTest> tests = files.filter(file -> file.toString().matches(".*\\.(stream|arrow_file)"))
                    .sorted()
                    .map(file -> DynamicTest.dynamicTest(folder.relativize(file).toString(), () -> check(file)))
                    .toList();
            assertThat(tests).hasSizeGreaterThanOrEqualTo(100);
            return tests;
        }
    }

    private static void check(Path file) throws IOException {
        if (file.toString().contains("bigendian")) {
            assertRefused(file, "big-endian");
            return;
        }
        GoldJson gold = new GoldJson(Path.of(file.toString().replaceFirst("\\.\\w+$", ".json.gz")));
        ReadOptions options = ReadOptions.defaults();
        for (String type : gold.unsupported().values()) {
            assertRefused(file, TYPE_NAMES.get(type));
            options = options.skipUnsupported();
        }
        try (var data = Sheaf.open(file, options);
                var reader = Sheaf.reader(FileChannel.open(file), options)) {
            assertThat(gold.actual(data)).as("%s", file).isEqualTo(gold.expected());
            assertThat(gold.actual(reader)).as("%s", file).isEqualTo(gold.expected());
        }
    }

    private static void assertRefused(Path file, String name) {
        assertThatThrownBy(() -> Sheaf.open(file))
                .isInstanceOf(UnsupportedException.class)
                .hasMessageContaining(file.toString())
                .satisfies(e ->
                        assertThat(e.getMessage().replace(file.toString(), "")).containsIgnoringCase(name));
    }

    @Test
    void compressedBuffersMayBeStoredAsTheyAre() {
        try (var data = Sheaf.open(Shared.path("public/julia-arrow/java_compress_len_neg_one.arrow"))) {
            assertThat(data.size()).isEqualTo(102);
            assertThat(data.stream().toList()).allMatch(row -> row.size() == 15);
            assertThat(data.get(1))
                    .containsEntry("intkey", 10)
                    .containsEntry("booleanKey", false)
                    .containsEntry("objectkey", "StringObject{string='70'}")
                    .containsEntry("SqrSum", 10000.0);
        }
    }

    @Test
    void compressedBuffersMayBeEmpty() {
        try (var data = Sheaf.open(Shared.path("public/julia-arrow/java_compressed_zero_length.arrow"))) {
            assertThat(data.size()).isZero();
        }
    }

    @Test
    void juliasZonedTimesReadAsTheirStorage() {
        try (var data = Sheaf.open(Shared.path("public/julia-arrow/old_zdt.arrow"))) {
            assertThat(data.stream().toList())
                    .hasSize(5)
                    .containsOnly(Map.of("col", Instant.ofEpochMilli(-62_132_730_894_000L)));
        }
    }
}

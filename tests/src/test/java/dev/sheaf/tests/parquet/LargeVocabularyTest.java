package dev.sheaf.tests.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.tests.support.Python;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A vocabulary that grows over four row groups, the third of which holds only nulls. */
class LargeVocabularyTest {
    private static final int GROUP = 1 << 20;
    private static final int ROWS = 3 * GROUP + 1000;

    @TempDir
    static Path folder;

    private static Path file;

    record Visit(@Categorical @Nullable String user) {}

    private static String user(int row) {
        return row % 16 != 0 || row / GROUP == 2 ? null : "user-" + (row % 32 == 0 ? row : row % 1024);
    }

    @BeforeAll
    static void write() {
        file = folder.resolve("visits.parquet");
        LargeVocabularyTest_VisitArrow.write(
                file,
                IntStream.range(0, ROWS).mapToObj(row -> new Visit(user(row))).toList());
    }

    @Test
    void rowsAndVocabularyComeBack() {
        try (var data = LargeVocabularyTest_VisitArrow.open(file)) {
            Iterator<Visit> visits = data.iterator();
            assertThat(IntStream.range(0, ROWS)
                            .filter(row -> !Objects.equals(visits.next().user, user(row)))
                            .count())
                    .isZero();
            List<String> labels = IntStream.range(0, ROWS)
                    .mapToObj(LargeVocabularyTest::user)
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList();
            assertThat(List.copyOf(data.vocabulary("user"))).isEqualTo(labels);
        }
    }

    @Test
    @Tag("python")
    void laterGroupsHoldOnlyTheirOwnLabels() throws Exception {
        assertThat(Python.run("""
                import sys, pyarrow.parquet as pq
                file = pq.ParquetFile(sys.argv[1])
                first = 0
                for group in range(file.num_row_groups):
                    users = file.read_row_group(group)["user"].combine_chunks()
                    wanted = [None if group == 2 else f"user-{row if row % 32 == 0 else row % 1024}"
                              for row in range(first, first + len(users), 16)]
                    assert users.dictionary_decode()[::16].to_pylist() == wanted
                    print(len(users.dictionary) == len(set(wanted) - {None}))
                    first += len(users)
                """, file).lines()).containsExactly("True", "True", "True", "True");
    }
}

package dev.sheaf.tests.reading;

import static dev.sheaf.tests.reading.Reads.all;
import static dev.sheaf.tests.reading.Reads.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.sheaf.Dataset;
import dev.sheaf.ReadOptions;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import dev.sheaf.errors.SheafException;
import dev.sheaf.tests.support.Shared;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files of {@code shared/inputs/refuse}, and the fixes that their errors offer. */
class RefusalsTest {
    @ArrowRecord
    record Unlabelled(@Nullable Level level) {}

    @ArrowRecord
    record AllWrong(String id, @Tensor(shape = {6, 4}) float[][] image, int absent, Nested note) {}

    record Nested(int x) {}

    /** Here, since a skip from within an expected failure would count as the wrong exception. */
    @BeforeEach
    void needsTheFiles() {
        Shared.path("inputs/refuse");
    }

    record Reversed(
            @Tensor(
                    shape = {2, 3, 4},
                    order = Order.COLUMN_MAJOR)
            float[][][] image) {}

    private static Path file(String name) {
        return Shared.path("inputs/refuse/" + name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            uneven_rows.arrow      | image        | 4 | axis 2 (W);length 4;found 5
            unknown_category.arrow | level        | 5 | 'urgent';'LOW', 'MEDIUM', 'HIGH'
            integer_overflow.arrow | token_ids[0] | 3 | 2147483648;long[]
            inexact_float.arrow    | image        | 0 | double;roundFloats()
            null_row.arrow         | token_ids    | 0 | @Nullable
            null_element.arrow     | token_ids[1] | 1 | @Nullable;missing
            hf_unlabelled          | level        | 2 | -1, which means no label
            """)
    void aBadValueNamesItsPlace(String name, String column, long row, String parts) {
        try (Dataset<Row, RowBatch> data = RowArrow.open(file(name))) {
            BadValueException error =
                    refused(BadValueException.class, () -> data.batch(0, 6), (name + ";" + parts).split(";", -1));
            assertEquals(column, error.column());
            assertEquals(row, error.row());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            reversed_shape.arrow   | 'image';(2, 3, 4);(4, 3, 2);order = COLUMN_MAJOR
            missing_column.arrow   | 'tokenIds';nearest is 'token_idx';'id', 'image', 'level', 'note'
            ambiguous_column.arrow | 'token_ids', 'TOKEN_IDS';@ArrowColumn(name = ...)
            wrong_type.arrow       | 'id';expected int64, found string
            hf_two_splits          | 'train', 'test';split("train")
            truncated.arrow        | cut short
            empty_file.arrow       | empty
            lfs_pointer.parquet    | Git LFS
            """)
    void whatTheSchemaShowsFailsAtOpen(String name, String parts) {
        refused(SheafException.class, () -> RowArrow.open(file(name)), (name + ";" + parts).split(";", -1));
    }

    @Test
    void offsetsThatFallAreDamage() {
        refused(
                BadFileException.class,
                () -> all(RowArrow.open(file("offsets_go_back.arrow"))),
                "token_ids",
                "damaged");
    }

    @Test
    void everyMismatchIsListed() {
        Path path = Shared.path("inputs/same/canonical.arrow");
        refused(
                SchemaException.class,
                () -> RefusalsTest_AllWrongArrow.open(path),
                "'id'",
                "'image'",
                "never reshapes",
                "'absent'",
                "'note'");
    }

    @Test
    void theOfferedFixesWork() {
        assertNull(all(RefusalsTest_UnlabelledArrow.open(file("hf_unlabelled")))
                .get(2)
                .level());
        ReadOptions options = ReadOptions.defaults();
        assertEquals(
                0.6f,
                all(RowArrow.open(file("inexact_float.arrow"), options.roundFloats()))
                        .get(0)
                        .image()[0][0][0]);
        assertEquals(
                6,
                all(RowArrow.open(file("hf_two_splits"), options.split("test"))).size());
        assertEquals(6, all(RowArrow.open(file("hf_two_splits/train"))).size());
        assertArrays(all(RefusalsTest_ReversedArrow.open(file("reversed_shape.arrow")))
                .get(3)
                .image());
    }

    private static void assertArrays(float[][][] image) {
        Row expected =
                all(RowArrow.open(Shared.path("inputs/same/canonical.arrow"))).get(3);
        assertEquals(Arrays.deepToString(expected.image()), Arrays.deepToString(image));
    }
}

package dev.sheaf.djl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.training.dataset.Batch;
import ai.djl.util.Platform;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.column.IntTensor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DjlDatasetTest {
    record Row(
            long id,

            @Tensor(
                    shape = {2, 3},
                    dtype = DType.UINT8)
            byte[] pixels,

            @Tensor(shape = 2, order = Order.COLUMN_MAJOR) float[] last) {}

    @BeforeAll
    static void needsTheNativeEngine() {
        String platform = Platform.fromSystem("pytorch").getClassifier();
        if (!platform.equals(System.getProperty("djl.platform"))) {
            String reason = "DJL's tests are skipped: the build has no native PyTorch for " + platform
                    + ". If DJL offers one, add -Ddjl.platform=" + platform;
            // Surefire counts skipped tests, but prints no reason.
            System.err.println(reason);
            abort(reason);
        }
    }

    private static Path write(Path folder) {
        Path file = folder.resolve("rows.arrow");
        DjlDatasetTest_RowArrow.write(
                file,
                IntStream.range(0, 50)
                        .mapToObj(i -> new Row(i, new byte[] {0, 0, 0, 0, 0, (byte) (200 + i)}, new float[2]))
                        .toList());
        return file;
    }

    @Test
    void eachEpochServesEveryRowInAnOrderOfItsOwn(@TempDir Path folder) {
        try (var rows = DjlDatasetTest_RowArrow.open(write(folder));
                NDManager manager = NDManager.newBaseManager()) {
            var dataset = DjlDataset.of(
                            epoch -> rows.batches(16).shuffle(1, epoch).reuseBuffers())
                    .data(batch -> batch.pixels())
                    .label(batch -> batch.id());
            List<List<Long>> epochs = new ArrayList<>();
            for (int epoch = 0; epoch < 2; epoch++) {
                List<Batch> held = new ArrayList<>();
                dataset.getData(manager).forEach(held::add);
                List<Long> ids = new ArrayList<>();
                for (Batch batch : held) {
                    long[] labels = batch.getLabels().head().toLongArray();
                    assertThat(batch.getData()
                                    .head()
                                    .get(":, 1, 2")
                                    .toType(DataType.INT64, false)
                                    .sub(200)
                                    .toLongArray())
                            .isEqualTo(labels);
                    Arrays.stream(labels).forEach(ids::add);
                    batch.close();
                }
                assertThat(held).extracting(Batch::getProgress).containsExactly(1L, 2L, 3L, 4L);
                assertThat(ids).hasSize(50).doesNotHaveDuplicates();
                epochs.add(ids);
            }
            assertThat(epochs).doesNotHaveDuplicates();
            assertThat(manager.getManagedArrays()).isEmpty();
        }
    }

    @Test
    void workInPlaceLeavesAMappedFileAlone(@TempDir Path folder) {
        try (var rows = DjlDatasetTest_RowArrow.open(write(folder));
                NDManager manager = NDManager.newBaseManager()) {
            assertThat(DjlArrays.toDjl(manager, rows.batch(0, 2).id()).addi(5).toLongArray())
                    .containsExactly(5, 6);
            assertThat(rows.get(1).id()).isEqualTo(1);

            var rowsLast = DjlDataset.of(rows.batches(2)).data(batch -> batch.last());
            assertThatThrownBy(() -> rowsLast.getData(manager).iterator().next())
                    .hasMessageContaining("reversed()");
        }
    }

    @Test
    void everyTypeAndOrderKeepsItsIndexes() {
        IntTensor source = IntTensor.of(new int[] {0, 1, 1, 0, 0, 1}, 2, 3);
        try (NDManager manager = NDManager.newBaseManager()) {
            for (DType dtype : DType.values()) {
                for (Order order : Order.values()) {
                    NDArray array = DjlArrays.toDjl(manager, source.cast(dtype).toOrder(order));

                    assertThat(array.toType(DataType.INT32, true).toIntArray()).containsExactly(0, 1, 1, 0, 0, 1);
                    assertThat(DjlArrays.toSheaf(array.transpose()).cast(IntTensor.class))
                            .isEqualTo(source.reversed());
                }
            }
        }
    }
}

package dev.sheaf.cli;

import static dev.sheaf.cli.Result.sheaf;
import static dev.sheaf.cli.Samples.listOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.annotations.DType;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.type.Member;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.Type;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadTest {
    private static final int HEIGHT = 5;
    private static final int WIDTH = 8;
    private static final int ZOOM = 16;
    private static final int MARGIN = 8;

    @TempDir
    Path folder;

    private Path table() {
        float[] counting = new float[600];
        IntStream.range(0, counting.length).forEach(i -> counting[i] = i / 3f);
        FloatTensor image = FloatTensor.of(counting, 20, 30);
        return Samples.of("id", TensorType.of(DType.UINT64), -1L, 2L, 3L)
                .and("image", NullableType.of(TensorType.of(DType.FLOAT32, 20, 30)), image, null, image)
                .and("note", NullableType.of(PlainType.TEXT), "null", "日本語".repeat(99), null)
                .save(folder.resolve("table.arrow"));
    }

    @Test
    void shortensValuesAndWrapsColumns() {
        assertThat(Result.on(70, 0, "head", table(), "-n", 2).ok()).isEqualTo("""
                                     id  image
                                 uint64  tensor<float32>
                0  18446744073709551615  (20, 30) [0, 0.3333, 0.6667, 1, …]
                1                     2  null

                   note
                   string
                0  "null"
                1  "日本語日本語日本語日本語日本語日本語…"

                2 of 3 rows
                """);
    }

    @Test
    void givesEachValueALine() {
        assertThat(sheaf("head", table(), "--vertical", "-n", 1, "-x", "image").ok())
                .isEqualTo("""
                row 0
                  id    18446744073709551615
                  note  "null"

                1 of 3 rows
                """);
    }

    @Test
    void showsTheTrainingSplitAndNamesTheOthers() {
        assertThat(sheaf("head", Samples.shared("inputs/refuse/hf_two_splits")).ok())
                .contains("in split 'train'; --split takes 'train', 'test'");
    }

    @Test
    void readsNoFurtherThanItShows() throws IOException {
        Files.copy(Samples.shared("inputs/same/canonical.arrow"), folder.resolve("part-0.arrow"));
        Files.copy(Samples.shared("inputs/refuse/offsets_go_back.arrow"), folder.resolve("part-1.arrow"));

        assertThat(sheaf("head", folder, "-n", 5).ok())
                .contains("5 of 12 rows", "[400.5, ")
                .doesNotContain("[500.5, ");
        assertThat(sheaf("head", folder, "-n", 0).ok()).contains("token_ids", "0 of 12 rows");
        assertThat(sheaf("head", folder, "-n", 12).failed(1)).contains("damaged");
    }

    /** Every pixel and channel differs, so that no mix-up of axes can pass. */
    private static int sample(int x, int y, int channel) {
        return 2 * (y * WIDTH + x) + 80 * channel;
    }

    private static int rgb(int x, int y, boolean colour) {
        return sample(x, y, 0) << 16 | sample(x, y, colour ? 1 : 0) << 8 | sample(x, y, colour ? 2 : 0);
    }

    private void assertDrawn(Samples samples, boolean colour) throws IOException {
        Path png = folder.resolve("sheet.png");
        assertThat(sheaf("head", samples.save(folder.resolve("images.arrow")), "--png", png)
                        .ok())
                .contains("column 'x'");
        BufferedImage sheet = ImageIO.read(png.toFile());
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                assertThat(sheet.getRGB(MARGIN + x * ZOOM + 3, MARGIN + y * ZOOM + 3) & 0xFFFFFF)
                        .isEqualTo(rgb(x, y, colour));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"HW,false,1", "CHW,false,1", "HWC,false,255", "WHC,true,1", "HCW,true,255", "WH,true,255"})
    void drawsTensorsInEachOrder(String axes, boolean named, float divisor) throws IOException {
        int[] shape = axes.chars()
                .map(axis -> axis == 'H' ? HEIGHT : axis == 'W' ? WIDTH : 3)
                .toArray();
        float[] values = new float[Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
        for (int i = 0; i < values.length; i++) {
            int[] at = new int[3];
            for (int axis = shape.length - 1, rest = i; axis >= 0; rest /= shape[axis--]) {
                at["WHC".indexOf(axes.charAt(axis))] = rest % shape[axis];
            }
            values[i] = sample(at[0], at[1], at[2]) / divisor;
        }
        TensorType type =
                TensorType.of(DType.FLOAT32, shape).withAxes(named ? axes.split("", axes.length()) : new String[0]);

        assertDrawn(Samples.of("x", type, FloatTensor.of(values, shape)), shape.length == 3);
    }

    @Test
    void drawsNestedLists() throws IOException {
        List<List<Integer>> image = IntStream.range(0, HEIGHT)
                .mapToObj(y ->
                        IntStream.range(0, WIDTH).mapToObj(x -> sample(x, y, 0)).toList())
                .toList();

        assertDrawn(
                Samples.of(
                        "x",
                        listOf(listOf(TensorType.of(DType.INT32))),
                        image,
                        List.of(List.of(1), List.of()),
                        List.of()),
                false);
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void drawsEncodedImagesAndPassesOverOtherBytes(boolean colour) throws IOException {
        BufferedImage image =
                new BufferedImage(WIDTH, HEIGHT, colour ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_BYTE_GRAY);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            image.getRaster().setPixel(x, y, new int[] {sample(x, y, 0), sample(x, y, 1), sample(x, y, 2)});
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        Type file = NullableType.of(new StructType("Image", List.of(Member.of("bytes", PlainType.BINARY))));

        assertDrawn(
                Samples.of("hash", PlainType.BINARY, new byte[9], new byte[0], new byte[1])
                        .and(
                                "x",
                                file,
                                Map.of("bytes", png.toByteArray()),
                                Map.of("bytes", Arrays.copyOf(png.toByteArray(), 50)),
                                null),
                colour);
    }

    @Test
    void aSheetReplacesNothingUnasked() throws IOException {
        Path data = table();
        Path png = Files.writeString(folder.resolve("old.png"), "mine");

        assertThat(sheaf("head", data, "--png", png).failed(1)).contains("--overwrite");
        assertThat(sheaf("head", data, "--png", data, "--overwrite").failed(1)).contains("the input itself");
        assertThat(sheaf("head", data, "--png", png, "--overwrite", "-c", "id").failed(1))
                .contains("found no image");
        assertThat(png).hasContent("mine");
        assertThat(sheaf("head", data, "--png", png, "--overwrite").ok()).contains("3 of 3 rows; 1 with no image");
    }
}

package dev.sheaf.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.column.BooleanTensor;
import dev.sheaf.column.ByteTensor;
import dev.sheaf.column.FloatTensor;
import dev.sheaf.column.IntTensor;
import dev.sheaf.column.LongTensor;
import dev.sheaf.column.StringColumn;
import dev.sheaf.errors.SchemaException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnnxModelTest {
    enum Level {
        LOW,
        HIGH
    }

    record Echo(
            @Tensor(
                    shape = {2, 3},
                    dtype = DType.UINT8)
            byte[] pixels,

            @Tensor(shape = 2, dtype = DType.FLOAT16) float[] half,
            long userId,
            boolean flag,
            @Nullable Level level,
            String note) {}

    record Signed(
            @Tensor(shape = {2, 3}) byte[] pixels,
            @Tensor(shape = 3, dtype = DType.FLOAT16) float[] half,
            Long userId) {}

    record Square(
            @Tensor(
                    shape = {2, 2},
                    order = Order.COLUMN_MAJOR)
            float[][] x) {}

    record Window(
            @Tensor(shape = 2, order = Order.COLUMN_MAJOR) long[] inputIds) {}

    record Sentence(@Ragged long[] tokens) {}

    private static final List<Echo> ROWS = List.of(
            new Echo(new byte[] {1, 2, 3, 4, 5, (byte) 200}, new float[] {0.5f, -2}, 7, true, Level.HIGH, "naïve"),
            new Echo(new byte[6], new float[] {1, 2}, 1L << 40, false, Level.LOW, ""));

    private static OrtSession session(String name) throws IOException, OrtException {
        OrtEnvironment environment = OrtEnvironment.getEnvironment();
        environment.setTelemetry(false);
        try (var model = OnnxModelTest.class.getResourceAsStream(name + ".onnx")) {
            return environment.createSession(model.readAllBytes());
        }
    }

    @Test
    void everyKindOfColumnArrivesAndComesBack() throws Exception {
        OnnxOutputs outputs;
        var batch = OnnxModelTest_EchoArrow.stack(ROWS);
        try (OrtSession session = session("echo")) {
            var model = OnnxModel.of(session, OnnxModelTest_EchoArrow.codec());
            outputs = model.run(batch);

            assertThat(model.run(batch.slice(1, 2))
                            .get("user_id_out", LongTensor.class)
                            .toArray())
                    .containsExactly(1L << 40);
            assertThat(model.run(batch.slice(0, 0))
                            .get("pixels_out", ByteTensor.class)
                            .shape())
                    .containsExactly(0, 2, 3);
            assertThatThrownBy(() -> model.run(batch.with("level", batch.level().with(1, null))))
                    .hasMessageContainingAll("'level'", "row 1", "null");
        }
        assertThat(outputs.get("pixels_out", ByteTensor.class)
                        .cast(IntTensor.class)
                        .get(0, 1, 2))
                .isEqualTo(200);
        assertThat(outputs.get("half_out", FloatTensor.class).toArray()).containsExactly(0.5f, -2, 1, 2);
        assertThat(outputs.get("flag_out", BooleanTensor.class).toArray()).containsExactly(true, false);
        assertThat(outputs.get("level_out", LongTensor.class).toArray()).containsExactly(1, 0);
        assertThat(outputs.get("note_out", StringColumn.class).toList()).containsExactly("naïve", "");
        assertThatThrownBy(() -> outputs.get("half_out", IntTensor.class)).isInstanceOf(SchemaException.class);
    }

    @Test
    void reusedBuffersAreSharedWithTheEngine(@TempDir Path folder) throws Exception {
        try (OrtSession session = session("echo")) {
            var model = OnnxModel.of(session, OnnxModelTest_EchoArrow.codec());
            var stacker = OnnxModelTest_EchoArrow.stacker(1);
            stacker.add(ROWS.get(0));
            try (OnnxInputs inputs = model.inputs(stacker.batch())) {
                OnnxTensor id = inputs.tensors().get("user_id");
                stacker.clear();
                stacker.add(ROWS.get(1));

                assertThat(id.getLongBuffer().get())
                        .as("the engine sees the stacker's own memory")
                        .isEqualTo(1L << 40);
                assertThatThrownBy(inputs::tensors).hasMessageContaining("expired");
            }

            Path file = folder.resolve("echo.arrow");
            OnnxModelTest_EchoArrow.write(file, ROWS);
            try (var data = OnnxModelTest_EchoArrow.open(file)) {
                for (var batches : List.of(data.batches(2), data.batches(2).shuffle(1, 0))) {
                    try (OnnxInputs inputs =
                            model.inputs(batches.reuseBuffers().iterator().next())) {
                        assertThat(List.of("pixels", "half", "user_id", "flag"))
                                .noneMatch(name -> inputs.tensors().get(name).ownsBuffer());
                    }
                }
            }
        }
    }

    @Test
    void everyMismatchIsListedBeforeTheFirstBatch() throws Exception {
        try (OrtSession session = session("echo")) {
            assertThatThrownBy(() -> OnnxModel.builder(session, OnnxModelTest_SignedArrow.codec())
                            .input("typo", batch -> batch.half())
                            .build())
                    .isInstanceOf(SchemaException.class)
                    .hasMessageContainingAll(
                            "'pixels' takes UINT8 (ANY, 2, 3), found INT8",
                            "'half' takes FLOAT16 (ANY, 2), found FLOAT16 (ANY, 3)",
                            "'user_id' takes INT64 (ANY), found int64?",
                            "'flag' takes BOOL (ANY), found no one column",
                            "no input 'typo'");
        }
    }

    @Test
    void aColumnMajorTensorKeepsItsIndexes() throws Exception {
        // Two rows of 2 x 2: no shape could show a misreading.
        var batch = OnnxModelTest_SquareArrow.stack(List.of(
                new Square(new float[][] {{1, 2}, {3, 4}}), new Square(new float[][] {{5, 6}, {7, 8}})));
        var codec = OnnxModelTest_SquareArrow.codec();
        try (OrtSession rowsLast = session("rows_last");
                OrtSession rowsFirst = session("rows_first")) {
            assertThat(OnnxModel.of(rowsLast, codec)
                            .run(batch)
                            .get("x_out", FloatTensor.class)
                            .toArray())
                    .containsExactly(1, 5, 2, 6, 3, 7, 4, 8);
            assertThatThrownBy(() -> OnnxModel.of(rowsFirst, codec)).hasMessageContaining("reversed()");
            var reversed = OnnxModel.builder(rowsFirst, codec)
                    .input("x", rows -> rows.x().reversed())
                    .build();
            assertThat(reversed.run(batch).get("x_out", FloatTensor.class).toArray())
                    .containsExactly(1, 3, 2, 4, 5, 7, 6, 8);
        }
    }

    @Test
    void aModelThatTakesAnyLengthsDoesNotGetRowsLastUnasked() throws Exception {
        var batch =
                OnnxModelTest_WindowArrow.stack(List.of(new Window(new long[] {1, 2}), new Window(new long[] {3, 4})));
        try (OrtSession session = session("tokens")) {
            var builder = OnnxModel.builder(session, OnnxModelTest_WindowArrow.codec())
                    .input("attention_mask", rows -> rows.inputIds().reversed());

            assertThatThrownBy(builder::build).hasMessageContainingAll("'input_ids'", "reversed()", "toOrder");
            OnnxOutputs outputs = builder.input(
                            "input_ids", rows -> rows.inputIds().toOrder(Order.ROW_MAJOR))
                    .build()
                    .run(batch);
            assertThat(outputs.get("input_ids_out", LongTensor.class).toArray()).containsExactly(1, 3, 2, 4);
            assertThat(outputs.get("attention_mask_out", LongTensor.class).toArray())
                    .containsExactly(1, 2, 3, 4);
        }
    }

    @Test
    void functionsMakeTheInputsThatNoColumnIs() throws Exception {
        try (OrtSession session = session("tokens")) {
            OnnxOutputs outputs = OnnxModel.builder(session, OnnxModelTest_SentenceArrow.codec())
                    .input("input_ids", batch -> batch.tokens().padded(0))
                    .input("attention_mask", batch -> batch.tokens().mask().cast(LongTensor.class))
                    .build()
                    .run(OnnxModelTest_SentenceArrow.stack(
                            List.of(new Sentence(new long[] {5}), new Sentence(new long[] {6, 7}))));

            assertThat(outputs.get("input_ids_out", LongTensor.class))
                    .isEqualTo(LongTensor.of(new long[] {5, 0, 6, 7}, 2, 2));
            assertThat(outputs.get("attention_mask_out", LongTensor.class).toArray())
                    .containsExactly(1, 0, 1, 1);
        }
    }
}

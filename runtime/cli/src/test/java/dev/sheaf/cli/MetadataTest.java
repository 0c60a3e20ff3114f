package dev.sheaf.cli;

import static dev.sheaf.cli.Result.sheaf;
import static dev.sheaf.cli.Samples.labels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.DType;
import dev.sheaf.type.Member;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.ipc.ReadChannel;
import org.apache.arrow.vector.ipc.message.MessageSerializer;
import org.apache.arrow.vector.types.pojo.Schema;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code convert} makes of other tools' metadata. */
class MetadataTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final TensorType INT = TensorType.of(DType.INT32);

    @TempDir
    Path folder;

    /** As Arrow Java reads it from a stream. */
    private static Schema schemaOf(Path stream) throws IOException {
        try (ReadChannel in = new ReadChannel(FileChannel.open(stream))) {
            return MessageSerializer.deserializeSchema(in);
        }
    }

    /** Two splits, with texts and a sampling rate as {@code save_to_disk} has them. */
    private Path speech() throws IOException {
        Path input = folder.resolve("speech");
        StructType audio = new StructType(
                "Audio", List.of(Member.of("bytes", PlainType.BINARY), Member.of("path", PlainType.TEXT)));
        for (String split : List.of("train", "test")) {
            Path file = Samples.of("audio", audio, Map.of("bytes", new byte[1], "path", "a.wav"))
                    .and("word", labels(split), split)
                    .save(input.resolve(split), WriteOptions.huggingFace())
                    .resolve("dataset_info.json");
            ObjectNode info = (ObjectNode) JSON.readTree(file.toFile());
            info.put("description", "Wörter for " + split).put("citation", "@misc{a,\n  title={\"A\"}}");
            info.put("license", "cc-by-4.0")
                    .put("dataset_size", 123)
                    .putObject("version")
                    .put("version_str", "1.2.0");
            info.withObject("/features/audio").put("sampling_rate", 16_000);
            JSON.writeValue(file.toFile(), info);
        }
        Files.writeString(input.resolve("dataset_dict.json"), "{\"splits\":[\"train\",\"test\"]}");
        return input;
    }

    @Test
    void aDatasetKeepsItsTextsAndFeaturesByWayOfParquet() throws IOException {
        sheaf("convert", speech(), folder.resolve("shards"), "--format", "parquet")
                .ok();
        sheaf("convert", folder.resolve("shards"), folder.resolve("back")).ok();

        JsonNode info =
                JSON.readTree(folder.resolve("back/test/dataset_info.json").toFile());
        assertThat(List.of("description", "citation", "license", "version", "dataset_size"))
                .map(key -> info.path(key).asText())
                .containsExactly("Wörter for test", "@misc{a,\n  title={\"A\"}}", "cc-by-4.0", "1.2.0", "");
        assertThat(info.at("/features/audio")).hasToString("{\"_type\":\"Audio\",\"sampling_rate\":16000}");
        assertThat(info.at("/features/word/names")).hasToString("[\"train\",\"test\"]");
    }

    @Test
    void whatWouldNotBeTrueIsLeftOutAndNamed() throws IOException {
        Path input = folder.resolve("in");
        for (String part : List.of("0", "1")) {
            Samples.of("id", INT, 1)
                    .and("shape", INT, 2)
                    .save(
                            input.resolve(part + ".parquet"),
                            WriteOptions.defaults()
                                    .metadata(Map.of("owner", "lab", "part", part, "geo", "{}"))
                                    .columnMetadata(Map.of("id", Map.of("comment", "a key", "most", part))));
        }
        Path output = folder.resolve("out.arrows");

        Result result = sheaf("convert", input, output, "-x", "shape");

        assertThat(result.err().lines())
                .map(line -> line.replace("sheaf: leaving out metadata: ", ""))
                .containsExactly("'part'", "'geo'", "'most' of 'id'");
        assertThat(schemaOf(output).getCustomMetadata()).isEqualTo(Map.of("sheaf:format", "1", "owner", "lab"));
        assertThat(schemaOf(output).findField("id").getMetadata()).isEqualTo(Map.of("comment", "a key"));
    }

    @Test
    void metadataForNoColumnOrUnderSheafsKeysIsRefused() {
        assertThatThrownBy(() -> WriteOptions.defaults().metadata(Map.of("sheaf:format", "2")))
                .hasMessageContaining("'sheaf:format'");
        WriteOptions typo = WriteOptions.defaults().columnMetadata(Map.of("di", Map.of("a", "b")));
        assertThatThrownBy(() -> Samples.of("id", INT, 1).save(folder.resolve("a.arrow"), typo))
                .hasMessageContainingAll("'di'", "'id'");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @Tag("python")
    void pandasAndDatasetsFindWhatTheySaved() throws Exception {
        String frames = """
                import os, pandas as pd, pyarrow as pa, pyarrow.feather as feather
                from pandas.testing import assert_frame_equal as same
                def frame(index):
                    rows = pd.DataFrame({
                        "count": pd.array([1, None, 2**60 + 1, 4], dtype="Int64"),
                        "month": pd.period_range("2024-01", periods=4, freq="M"),
                        "note": pd.array(["a", None, "c", "d"], dtype="string"),
                        "size": pd.Categorical(list("sxsl"), categories=list("slx"), ordered=True)}, index=index)
                    rows.attrs["source"] = "lab"
                    return rows
                keyed, stepped = frame(pd.Index(list("wxyz"), name="key")), frame(pd.RangeIndex(10, 18, 2))
                """;
        python(frames + """
                keyed.to_parquet("keyed.parquet")
                os.mkdir("parts")
                stepped[:1].to_parquet("parts/0.parquet")
                stepped[1:].to_parquet("parts/1.parquet")
                feather.write_feather(pa.table({"a": [1]}, metadata={"pickle": b"\\x80\\x04K\\x01.", "by": "Zoë"}), "odd.arrow")
                """);
        Path keyed = folder.resolve("keyed.parquet");
        sheaf("convert", keyed, folder.resolve("keyed.feather")).ok();
        sheaf("convert", keyed, folder.resolve("counts.parquet"), "-c", "count").ok();
        sheaf("convert", folder.resolve("parts"), folder.resolve("joined.parquet"))
                .ok();
        sheaf("convert", speech(), folder.resolve("saved")).ok();
        assertThat(sheaf("convert", keyed, folder.resolve("frame")).err()).contains("'pandas.period' of 'month'");
        assertThat(sheaf("convert", folder.resolve("odd.arrow"), folder.resolve("odd.feather"))
                        .err())
                .contains("'pickle'");

        python(frames + """
                import datasets
                same(pd.read_feather("keyed.feather"), keyed)
                assert pd.read_feather("keyed.feather").attrs == {"source": "lab"}
                same(pd.read_parquet("counts.parquet"), keyed[["count"]].reset_index(drop=True))
                same(pd.read_parquet("joined.parquet"), stepped)
                assert feather.read_table("odd.feather").schema.metadata[b"by"].decode() == "Zoë"
                assert datasets.load_from_disk("frame").to_dict()["key"] == list("wxyz")
                test = datasets.load_from_disk("saved")["test"]
                assert (test.description, test.license, str(test.version)) == ("Wörter for test", "cc-by-4.0", "1.2.0")
                assert test.features["audio"].sampling_rate == 16000
                """);
    }

    private void python(String script) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("check.py"), script);
        ProcessBuilder builder = new ProcessBuilder(System.getProperty("sheaf.python"), "check.py")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().putAll(Map.of("HF_HUB_OFFLINE", "1", "HF_HUB_DISABLE_TELEMETRY", "1"));
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
    }
}

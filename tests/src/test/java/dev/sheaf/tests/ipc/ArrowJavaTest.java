package dev.sheaf.tests.ipc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.spi.Compression;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.FixedSizeListVector;
import org.apache.arrow.vector.complex.ListVector;
import org.apache.arrow.vector.compression.CompressionUtil.CodecType;
import org.apache.arrow.vector.compression.NoCompressionCodec;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.dictionary.DictionaryProvider.MapDictionaryProvider;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.ipc.ArrowStreamWriter;
import org.apache.arrow.vector.ipc.ArrowWriter;
import org.apache.arrow.vector.ipc.message.IpcOption;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.MetadataVersion;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Arrow Java's own reader and writer as oracles. */
@Tag("arrow-java")
class ArrowJavaTest {
    private final BufferAllocator allocator = new RootAllocator();

    @TempDir
    Path folder;

    record Row(
            long id,
            @Nullable String note,
            @Tensor(shape = 2) float[] pair,
            @Ragged int[] tokens,
            @Categorical Sample.Level level) {}

    @AfterEach
    void close() {
        allocator.close();
    }

    @ParameterizedTest
    @CsvSource({"arrow,NONE", "arrow,LZ4", "arrow,ZSTD", "arrows,NONE", "arrows,LZ4", "arrows,ZSTD"})
    void readsWhatSheafWrote(String extension, Compression compression) throws IOException {
        Path path = folder.resolve("rows." + extension);
        SampleArrow.write(
                path,
                Sample.first(100),
                WriteOptions.defaults().compression(compression).rowsPerBatch(33));

        try (FileChannel file = FileChannel.open(path);
                ArrowReader reader = extension.equals("arrow")
                        ? new ArrowFileReader(file, allocator, CommonsCompressionFactory.INSTANCE)
                        : new ArrowStreamReader(file, allocator, CommonsCompressionFactory.INSTANCE)) {
            assertThat(rowsOf(reader))
                    .isEqualTo(
                            Sample.first(100).stream().map(ArrowJavaTest::plain).toList());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "arrow,NO_COMPRESSION,false", "arrow,LZ4_FRAME,false", "arrow,ZSTD,false", "arrow,NO_COMPRESSION,true",
        "arrows,NO_COMPRESSION,false", "arrows,LZ4_FRAME,false", "arrows,ZSTD,false", "arrows,NO_COMPRESSION,true"
    })
    void writesWhatSheafReads(String extension, CodecType codec, boolean oldFraming) throws IOException {
        Path path = folder.resolve("rows." + extension);
        write(path, codec, new IpcOption(oldFraming, oldFraming ? MetadataVersion.V4 : MetadataVersion.V5));

        try (var data = ArrowJavaTest_RowArrow.open(path);
                var reader = ArrowJavaTest_RowArrow.reader(FileChannel.open(path))) {
            List<Row> expected =
                    IntStream.range(0, 150).mapToObj(ArrowJavaTest::row).toList();
            assertThat(data.stream().toList()).usingRecursiveComparison().isEqualTo(expected);
            assertThat(reader.stream().toList()).usingRecursiveComparison().isEqualTo(expected);
        }
    }

    private static Row row(int i) {
        Sample like = Sample.of(i);
        return new Row(i, like.note(), new float[] {i, -i}, like.tokens(), like.level());
    }

    private void write(Path path, CodecType codec, IpcOption option) throws IOException {
        Schema schema = new Schema(List.of(
                Forge.field("id", new ArrowType.Int(64, true)),
                Forge.field("note", ArrowType.Utf8.INSTANCE),
                Forge.field(
                        "pair",
                        new ArrowType.FixedSizeList(2),
                        Forge.field("item", new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE))),
                Forge.field("tokens", ArrowType.List.INSTANCE, Forge.field("item", Forge.INT)),
                Forge.coded("level", 5, Forge.INT)));
        var codecs = codec == CodecType.NO_COMPRESSION
                ? NoCompressionCodec.Factory.INSTANCE
                : CommonsCompressionFactory.INSTANCE;
        try (VarCharVector labels = new VarCharVector("labels", allocator);
                VectorSchemaRoot root = VectorSchemaRoot.create(schema, allocator);
                FileChannel file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            labels.setSafe(0, "HIGH".getBytes(UTF_8));
            labels.setSafe(1, "LOW".getBytes(UTF_8));
            labels.setValueCount(2);
            var dictionaries = new MapDictionaryProvider(
                    new Dictionary(labels, schema.findField("level").getDictionary()));
            try (ArrowWriter writer = path.toString().endsWith(".arrow")
                    ? new ArrowFileWriter(root, dictionaries, file, Map.of(), option, codecs, codec)
                    : new ArrowStreamWriter(root, dictionaries, file, option, codecs, codec)) {
                for (int first = 0; first < 150; first += 50) {
                    root.allocateNew();
                    for (int at = 0; at < 50; at++) {
                        set(root, at, row(first + at));
                    }
                    root.setRowCount(50);
                    writer.writeBatch();
                }
            }
        }
    }

    private static void set(VectorSchemaRoot root, int at, Row row) {
        ((BigIntVector) root.getVector("id")).setSafe(at, row.id());
        if (row.note() != null) {
            ((VarCharVector) root.getVector("note")).setSafe(at, row.note().getBytes(UTF_8));
        }
        FixedSizeListVector pair = (FixedSizeListVector) root.getVector("pair");
        int start = pair.startNewValue(at);
        for (float value : row.pair()) {
            ((Float4Vector) pair.getDataVector()).setSafe(start++, value);
        }
        ListVector tokens = (ListVector) root.getVector("tokens");
        start = tokens.startNewValue(at);
        for (int token : row.tokens()) {
            ((IntVector) tokens.getDataVector()).setSafe(start++, token);
        }
        tokens.endValue(at, row.tokens().length);
        ((IntVector) root.getVector("level")).setSafe(at, row.level() == Sample.Level.HIGH ? 0 : 1);
    }

    /** Each row as text,  with labels in place of codes. */
    static List<String> rowsOf(ArrowReader reader) throws IOException {
        List<String> rows = new ArrayList<>();
        while (reader.loadNextBatch()) {
            rows.addAll(rowsOf(reader.getVectorSchemaRoot(), reader));
        }
        return rows;
    }

    static List<String> rowsOf(VectorSchemaRoot root, DictionaryProvider dictionaries) {

        List<String> rows = new ArrayList<>();
        for (int row = 0; row < root.getRowCount(); row++) {
            StringJoiner values = new StringJoiner("|");
            for (FieldVector vector : root.getFieldVectors()) {
                var encoding = vector.getField().getDictionary();
                Object value = vector.getObject(row);
                values.add(String.valueOf(
                        encoding == null
                                ? value
                                : dictionaries
                                        .lookup(encoding.getId())
                                        .getVector()
                                        .getObject((Integer) value)));
            }
            rows.add(values.toString());
        }
        return rows;
    }

    /** A row as Arrow Java prints it. */
    static String plain(Sample row) {
        return String.join(
                "|",
                row.id() + "|" + row.flag() + "|" + row.note(),
                "[" + Arrays.deepToString(row.image()).replaceAll("[\\[\\] ]", "") + "]",
                Arrays.toString(row.tokens()).replace(" ", ""),
                row.tag() + "|" + row.level(),
                "{\"x\":" + row.point().x()
                        + (row.point().y() == null
                                ? ""
                                : ",\"y\":" + row.point().y()) + "}",
                row.counts().isEmpty()
                        ? "[]"
                        : "[{\"key\":\"n\",\"value\":" + row.counts().get("n") + "}]");
    }
}

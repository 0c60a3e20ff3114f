package dev.sheaf.tests.ipc;

import static dev.sheaf.tests.ipc.Forge.INT;
import static dev.sheaf.tests.ipc.Forge.NONE;
import static dev.sheaf.tests.ipc.Forge.claiming;
import static dev.sheaf.tests.ipc.Forge.coded;
import static dev.sheaf.tests.ipc.Forge.field;
import static dev.sheaf.tests.ipc.Forge.ints;
import static dev.sheaf.tests.ipc.Forge.stream;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import com.github.luben.zstd.Zstd;
import com.google.flatbuffers.FlatBufferBuilder;
import dev.sheaf.tests.support.SmallHeap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.arrow.flatbuf.CompressionType;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.KeyValue;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.RecordBatch;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Struct_;
import org.apache.arrow.flatbuf.Type;
import org.apache.arrow.flatbuf.Union;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small files that ask for much. Each is read as a file and from a channel, in a heap of 256 MB. */
class HostileFilesTest {
    private static final int HUGE = 2_000_000_000;
    private static final ArrowType TEXT = ArrowType.Utf8.INSTANCE;
    private static final ArrowType NULL = ArrowType.Null.INSTANCE;
    private static final ArrowType LIST = ArrowType.List.INSTANCE;
    private static final ArrowType STRUCT = ArrowType.Struct.INSTANCE;

    @TempDir
    Path folder;

    private final Map<Path, String> expected = new LinkedHashMap<>();

    @Test
    void eachIsRefusedWithItsCause() throws Exception {
        schemas();
        lengths();
        multipliers();
        bombs();
        dictionaries();

        Iterator<String> outcomes = SmallHeap.run(
                        Reading.class, folder, expected.keySet().toArray())
                .iterator();

        assertSoftly(softly -> expected.forEach((path, cause) -> {
            softly.assertThat(outcomes.next()).contains(path.toString()).containsPattern(cause);
            softly.assertThat(outcomes.next()).as("%s", path).containsPattern(cause);
        }));
    }

    private void schemas() throws IOException {
        expect("deep", "Limit.*levels of nesting", Forge.withSchema(builder -> nested(builder, 5000, 1)));
        expect("shared", "Limit.*fields in a schema", Forge.withSchema(builder -> nested(builder, 60, 2)));
        expect("own-child", "Limit.*levels of nesting", ownChild());
        expect("many-fields", "BadFile.*schema", Forge.withSchema(builder -> {
            return Schema.createSchema(builder, (short) 0, vector(builder, HUGE), 0, 0);
        }));
        expect("long-name", "BadFile.*schema", Forge.withSchema(builder -> {
            return schema(builder, struct(builder, vector(builder, HUGE), 0));
        }));
        expect("many-union-types", "BadFile.*union", Forge.withSchema(builder -> {
            int union = Union.createUnion(builder, (short) 0, vector(builder, HUGE));
            return schema(builder, Field.createField(builder, 0, true, Type.Union, union, 0, 0, 0));
        }));
        expect("shared-text", "Limit.*names and metadata", Forge.withSchema(builder -> {
            int text = builder.createString("x".repeat(100_000));
            int[] pairs = new int[10_000];
            Arrays.fill(pairs, KeyValue.createKeyValue(builder, text, text));
            return Schema.createSchema(builder, (short) 0, 0, builder.createVectorOfTables(pairs), 0);
        }));
        expect(
                "many-features",
                "Limit.*values in its JSON",
                Forge.withSchema(
                        new org.apache.arrow.vector.types.pojo.Schema(
                                        List.of(field("x", INT)),
                                        Map.of("huggingface", "[" + "{},".repeat(3_000_000) + "{}]"))::getSchema));
        expect("childless-list", "BadFile.*'x'.*child fields", stream(field("x", LIST)));
        expect("odd-width", "BadFile.*'x'.*24 bits", stream(field("x", new ArrowType.Int(24, true))));
    }

    private void lengths() throws IOException {
        expect("long-metadata", "Limit.*metadata", stream(field("x", INT)).body(ints(-1, HUGE)));
        expect(
                "long-body",
                "BadFile.*cut short",
                stream(field("x", INT))
                        .message(
                                MessageHeader.RecordBatch,
                                builder -> RecordBatch.createRecordBatch(builder, 1, 0, 0, 0, 0),
                                1L << 50));
        expect(
                "many-nodes",
                "BadFile.*entries",
                stream(field("x", INT))
                        .message(
                                MessageHeader.RecordBatch,
                                builder -> RecordBatch.createRecordBatch(builder, 1, vector(builder, HUGE), 0, 0, 0),
                                0));
        expect("many-rows", "BadFile.*claims", stream(field("x", INT)).batch(List.of(1L << 60), NONE, ints(1)));
        expect("many-nulls", "Limit.*no data", stream(field("x", NULL)).batch(List.of(1L << 60)));
        Forge manyBatches = stream(field("x", STRUCT));
        IntStream.range(0, 1000).forEach(i -> manyBatches.batch(List.of(i == 0 ? 1 : 1 << 24), NONE));
        expect("many-empty-batches", "Limit.*no data", manyBatches);
        for (ArrowType empty : List.of(NULL, STRUCT)) {
            int length = empty.equals(NULL) ? HUGE : 5_000_000;
            expect(
                    "long-list-of-" + empty,
                    "Limit.*'x.item'",
                    stream(field("x", LIST, field("item", empty)))
                            .batch(List.of(1, length), NONE, ints(0, length), NONE));
        }
        expect(
                "far-offset",
                "BadFile.*'x'.*offsets",
                stream(field("x", TEXT)).batch(List.of(1), NONE, ints(0, HUGE), ints(1)));
        expect(
                "negative-offset",
                "BadFile.*'x'.*offsets",
                stream(field("x", TEXT)).batch(List.of(1), NONE, ints(-5, 1), ints(1)));
        expect(
                "short-child",
                "BadFile.*'x.item'",
                stream(field("x", LIST, field("item", INT))).batch(List.of(1, 9), NONE, ints(0, 9), NONE, ints(1)));
    }

    private void multipliers() throws IOException {
        expect(
                "shared-buffers",
                "BadFile.*'y'.*overlap",
                stream(field("x", INT), field("y", INT))
                        .overlapping()
                        .batch(List.of(2, 2), NONE, ints(1, 2), NONE, ints(1, 2)));
        int rows = 8000;
        int[] sizes = new int[rows];
        Arrays.fill(sizes, 100_000);
        expect(
                "list-views",
                "Limit.*'x.item'",
                stream(field("x", ArrowType.ListView.INSTANCE, field("item", INT)))
                        .batch(List.of(rows, 100_000), NONE, new byte[4 * rows], ints(sizes), NONE, new byte[400_000]));
        int[] views = new int[4 * rows];
        Arrays.setAll(views, i -> i % 4 == 0 ? 400_000 : 0);
        expect(
                "string-views",
                "Limit.*'x'",
                stream(field("x", ArrowType.Utf8View.INSTANCE))
                        .dataBuffers(1)
                        .batch(List.of(rows), NONE, ints(views), new byte[400_000]));
        int[] oneLongValue = new int[100_000];
        Arrays.fill(oneLongValue, 1, oneLongValue.length, 200_000);
        expect(
                "dictionary-codes",
                "Limit.*'x'",
                stream(coded("x", 0, ArrowType.Binary.INSTANCE))
                        .dictionary(
                                0, false, List.of(oneLongValue.length - 1), NONE, ints(oneLongValue), new byte[200_000])
                        .batch(List.of(rows), NONE, new byte[4 * rows]));
    }

    private void bombs() throws IOException {
        byte[] megabyte = Zstd.compress(new byte[1 << 20]);
        ByteArrayOutputStream gigabyte = new ByteArrayOutputStream();
        IntStream.range(0, 1024).forEach(i -> gigabyte.writeBytes(megabyte));
        byte[] offsets = claiming(-1, ints(0, 1 << 30));
        byte[] bomb = claiming(1 << 30, gigabyte.toByteArray());
        expect(
                "one-huge-value",
                "Limit.*'x'.*-Xmx",
                stream(field("x", TEXT)).compressed(CompressionType.ZSTD).batch(List.of(1), NONE, offsets, bomb));
        expect(
                "huge-dictionary",
                "Limit.*'x'.*-Xmx",
                stream(coded("x", 0, TEXT))
                        .compressed(CompressionType.ZSTD)
                        .dictionary(0, false, List.of(1), NONE, offsets, bomb)
                        .batch(List.of(1), NONE, claiming(-1, ints(0))));
        for (long chunks : new long[] {1 << 22, 1 << 23}) {
            expect(
                    "many-chunks-" + chunks,
                    chunks == 1 << 22 ? "BadFile.*'x'" : "Limit.*groups of rows",
                    stream(field("x", ArrowType.Bool.INSTANCE))
                            .compressed(CompressionType.ZSTD)
                            .batch(List.of(chunks << 16), NONE, claiming(chunks << 13, new byte[(int) chunks / 4])));
        }
        for (byte codec : new byte[] {CompressionType.LZ4_FRAME, CompressionType.ZSTD}) {
            expect(
                    "false-size-" + codec,
                    "BadFile.*'x'.*cannot hold",
                    stream(field("x", INT)).compressed(codec).batch(List.of(1), NONE, claiming(1L << 40, megabyte)));
        }
        expect(
                "more-than-claimed",
                "BadFile.*'x'.*more than",
                stream(field("x", INT))
                        .compressed(CompressionType.ZSTD)
                        .batch(List.of(1), NONE, claiming(4, gigabyte.toByteArray())));
        // Above a page, so that it is mapped.
        byte[] noise = new byte[8192];
        new Random(1).nextBytes(noise);
        for (int claimed : new int[] {8000, 8400}) {
            expect(
                    "claims-" + claimed,
                    "BadFile.*'x'.*ZSTD data",
                    stream(field("x", INT))
                            .compressed(CompressionType.ZSTD)
                            .batch(List.of(claimed / 4), NONE, claiming(claimed, Zstd.compress(noise))));
        }
        expect(
                "less-than-claimed",
                "BadFile.*'x'.*fewer than",
                stream(field("x", INT))
                        .compressed(CompressionType.ZSTD)
                        .batch(List.of(2), NONE, claiming(8, Zstd.compress(ints(1)))));
    }

    private void dictionaries() throws IOException {
        expect("own-dictionary", "BadFile.*shares a dictionary", stream(coded("x", 0, LIST, coded("item", 0, TEXT))));
        expect(
                "no-dictionary",
                "BadFile.*'x'.*code 0",
                stream(coded("x", 0, TEXT)).batch(List.of(1), NONE, ints(0)));
        expect(
                "negative-code",
                "BadFile.*'x'.*code -2",
                stream(coded("x", 0, INT))
                        .dictionary(0, false, List.of(1), NONE, ints(7))
                        .batch(List.of(1), NONE, ints(-2)));
        expect(
                "stray-dictionary",
                "BadFile.*no field uses",
                stream(field("x", INT)).dictionary(3, false, List.of(1), NONE, ints(7)));
    }

    private void expect(String name, String cause, Forge file) throws IOException {
        expected.put(Files.write(folder.resolve(name + ".arrows"), file.bytes()), cause);
    }

    /** Structs within structs, each of which lists its one child several times. */
    private static int nested(FlatBufferBuilder builder, int depth, int times) {
        int field = struct(builder, 0, 0);
        for (int level = 0; level < depth; level++) {
            int[] children = new int[times];
            Arrays.fill(children, field);
            field = struct(builder, 0, builder.createVectorOfTables(children));
        }
        return schema(builder, field);
    }

    private static int struct(FlatBufferBuilder builder, int name, int children) {
        Struct_.startStruct_(builder);
        return Field.createField(builder, name, true, Type.Struct_, Struct_.endStruct_(builder), 0, children, 0);
    }

    private static int schema(FlatBufferBuilder builder, int field) {
        return Schema.createSchema(builder, (short) 0, builder.createVectorOfTables(new int[] {field}), 0, 0);
    }

    /** A vector that claims a length, whatever it holds. */
    private static int vector(FlatBufferBuilder builder, int claimed, int... content) {
        Arrays.stream(content).forEach(builder::addInt);
        builder.addInt(claimed);
        return builder.offset();
    }

    /** A field whose only child is itself. */
    private static Forge ownChild() {
        int marker = 0x5eaf5eaf;
        int[] distance = new int[1];
        byte[] bytes = Forge.withSchema(builder -> {
                    int children = vector(builder, 1, marker);
                    int field = struct(builder, 0, children);
                    distance[0] = children - 4 - field;
                    return schema(builder, field);
                })
                .bytes();
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < bytes.length; at += 4) {
            if (words.getInt(at) == marker) {
                words.putInt(at, distance[0]);
            }
        }
        return new Forge().body(bytes);
    }
}

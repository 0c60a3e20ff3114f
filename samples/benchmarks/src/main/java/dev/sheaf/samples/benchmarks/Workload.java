package dev.sheaf.samples.benchmarks;

import dev.sheaf.Codec;
import dev.sheaf.samples.clicks.ClickLog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.arrow.vector.VectorSchemaRoot;

/**
 * A kind of row, with Sheaf's code and the peer's for it.
 *
 * @param large the rows that make a file of about 200 MB
 * @param input the codec of the columns that a model takes
 */
record Workload<R>(
        String name,
        int large,
        Codec<R, ?> codec,
        Codec<?, ?> input,
        BiFunction<Long, Random, R> generator,
        Function<VectorSchemaRoot, Vectors<R>> documented,
        Function<VectorSchemaRoot, Vectors<R>> tuned) {

    static final List<Workload<?>> ALL = List.of(
            basic(
                    "embeddings",
                    66_000,
                    Rows_EmbeddingArrow.codec(),
                    Rows_EmbeddingInputArrow.codec(),
                    768,
                    0,
                    (id, dense, tokens, text) -> new Rows.Embedding(id, dense, text)),
            basic(
                    "tokens",
                    195_000,
                    Rows_SentenceArrow.codec(),
                    Rows_SentenceInputArrow.codec(),
                    0,
                    512,
                    (id, dense, tokens, text) -> new Rows.Sentence(id, tokens, text)),
            basic(
                    "clicks",
                    1_850_000,
                    Rows_AdvertArrow.codec(),
                    Rows_AdvertInputArrow.codec(),
                    13,
                    16,
                    Rows.Advert::new),
            images("images", Rows_ImageArrow.codec(), Rows.Image::new, 1024, 32, 1),
            images("images-column-major", Rows_ColumnMajorImageArrow.codec(), Rows.ColumnMajorImage::new, 1, 3, 96),
            other("wide", 400_000, WideArrow.codec(), Wide::random, WideVectors::new),
            other(
                    "lists",
                    385_000,
                    Rows_ListsArrow.codec(),
                    (id, random) -> new Rows.Lists(
                            id, new ClickLog(random.nextLong()).next().ids()),
                    ListsVectors::new));

    static Workload<?> named(String name) {
        return ALL.stream()
                .filter(workload -> workload.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static <R extends Rows.Basic> Workload<R> basic(
            String name,
            int large,
            Codec<R, ?> codec,
            Codec<?, ?> input,
            int floats,
            int mostInts,
            Rows.Basic.Maker<R> maker) {
        BiFunction<Long, Random, R> generator = (id, random) -> {
            float[] dense = new float[floats];
            for (int i = 0; i < floats; i++) {
                dense[i] = random.nextFloat();
            }
            int[] tokens = new int[random.nextInt(mostInts + 1)];
            Arrays.setAll(tokens, i -> random.nextInt(50_000));
            return maker.make(id, dense, tokens, "item-" + random.nextInt(1_000_000));
        };
        return new Workload<>(
                name,
                large,
                codec,
                input,
                generator,
                root -> new BasicVectors<>(root, maker),
                root -> new BulkVectors<>(root, maker));
    }

    private static <R extends Rows.Picture> Workload<R> images(
            String name, Codec<R, ?> codec, Rows.Picture.Maker<R> maker, int... strides) {
        BiFunction<Long, Random, R> generator = (id, random) -> {
            byte[][][] pixels = new byte[3][32][32];
            Arrays.stream(pixels).flatMap(Arrays::stream).forEach(random::nextBytes);
            return maker.make(id, pixels, List.of(Rows.Animal.values()).get(random.nextInt(6)));
        };
        return other(name, 66_000, codec, generator, root -> new ImageVectors<>(root, maker, strides));
    }

    private static <R> Workload<R> other(
            String name,
            int large,
            Codec<R, ?> codec,
            BiFunction<Long, Random, R> generator,
            Function<VectorSchemaRoot, Vectors<R>> peer) {
        return new Workload<>(name, large, codec, codec, generator, peer, peer);
    }

    /** The rows of a size. The largest repeats its rows, so that they fit the heap. */
    List<R> rows(String size) {
        return switch (size) {
            case "small" -> rows(1000);
            case "tenth" -> rows(large / 10);
            case "large" -> rows(large);
            case "tenfold" ->
                Collections.nCopies(10, rows(large)).stream()
                        .flatMap(List::stream)
                        .toList();
            default -> throw new IllegalArgumentException("no such size: " + size);
        };
    }

    /** The same rows on every call. */
    List<R> rows(int count) {
        Random random = new Random(1);
        List<R> rows = new ArrayList<>(count);
        for (long id = 0; id < count; id++) {
            rows.add(generator.apply(id, random));
        }
        return rows;
    }
}

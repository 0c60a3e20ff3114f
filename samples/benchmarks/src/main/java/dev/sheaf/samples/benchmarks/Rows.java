package dev.sheaf.samples.benchmarks;

import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.DType;
import dev.sheaf.annotations.Order;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.samples.clicks.Click;

/** The records that are timed. */
public final class Rows {
    private Rows() {}

    /** What the three main workloads have, so that a peer's code for them is written once. */
    public interface Basic {
        float[] NO_FLOATS = {};
        int[] NO_INTS = {};

        long id();

        default float[] dense() {
            return NO_FLOATS;
        }

        default int[] tokens() {
            return NO_INTS;
        }

        String text();

        /** Makes a record from the parts that it has. */
        interface Maker<R> {
            R make(long id, float[] dense, int[] tokens, String text);
        }
    }

    public record Embedding(long id, @Tensor(shape = 768) float[] dense, String text) implements Basic {}

    public record Sentence(long id, @Ragged int[] tokens, String text) implements Basic {}

    public record Advert(
            long id,
            @Tensor(shape = 13) float[] dense,
            @Ragged int[] tokens,
            String text) implements Basic {}

    /** Like the two after it, the columns that a model takes, which the Python peers shuffle too. */
    public record EmbeddingInput(
            long id, @Tensor(shape = 768) float[] dense) {}

    public record SentenceInput(long id, @Ragged int[] tokens) {}

    public record AdvertInput(
            long id,
            @Tensor(shape = 13) float[] dense,
            @Ragged int[] tokens) {}

    public enum Animal {
        BIRD,
        CAT,
        DEER,
        DOG,
        FROG,
        HORSE
    }

    /** An image in either order. */
    public interface Picture {
        long id();

        byte[][][] pixels();

        Animal label();

        /** Makes a record. */
        interface Maker<R> {
            R make(long id, byte[][][] pixels, Animal label);
        }
    }

    public record Image(
            long id,

            @Tensor(
                    shape = {3, 32, 32},
                    dtype = DType.UINT8)
            byte[][][] pixels,

            Animal label)
            implements Picture {}

    @ArrowRecord(order = Order.COLUMN_MAJOR)
    public record ColumnMajorImage(
            long id,

            @Tensor(
                    shape = {3, 32, 32},
                    dtype = DType.UINT8)
            byte[][][] pixels,

            Animal label)
            implements Picture {}

    @ArrowRecord
    public record Lists(long id, Click.Ids ids) {}

    @ArrowRecord
    public record Features(
            float a,
            float b,
            float c,
            float d,
            float e,
            float f,
            float g,
            float h,
            float i,
            float j,
            float k,
            float l,
            float m) {}
}

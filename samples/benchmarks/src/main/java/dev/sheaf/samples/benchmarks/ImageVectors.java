package dev.sheaf.samples.benchmarks;

import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.UInt1Vector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.FixedSizeListVector;

/** Arrow Java's documented calls for an image. A label is its code, with no look-up in the dictionary. */
@SuppressWarnings("EnumOrdinal") // The peer takes the short cut that is open to it.
final class ImageVectors<R extends Rows.Picture> implements Vectors<R> {
    private static final Rows.Animal[] ANIMALS = Rows.Animal.values();

    private final BigIntVector id;
    private final FixedSizeListVector pixels;
    private final IntVector label;
    private final Rows.Picture.Maker<R> maker;
    private final int[] strides;

    ImageVectors(VectorSchemaRoot root, Rows.Picture.Maker<R> maker, int... strides) {
        this.maker = maker;
        this.strides = strides;
        id = (BigIntVector) root.getVector("id");
        pixels = (FixedSizeListVector) root.getVector("pixels");
        label = (IntVector) root.getVector("label");
    }

    @Override
    public void set(int row, R record) {
        id.setSafe(row, record.id());
        label.setSafe(row, record.label().ordinal());
        int start = pixels.startNewValue(row);
        UInt1Vector values = (UInt1Vector) pixels.getDataVector();
        for (int c = 0; c < 3; c++) {
            for (int y = 0; y < 32; y++) {
                byte[] line = record.pixels()[c][y];
                int at = start + c * strides[0] + y * strides[1];
                for (int x = 0; x < 32; x++) {
                    values.setSafe(at + x * strides[2], line[x]);
                }
            }
        }
    }

    @Override
    public R get(int row) {
        UInt1Vector values = (UInt1Vector) pixels.getDataVector();
        byte[][][] image = new byte[3][][];
        for (int c = 0; c < 3; c++) {
            image[c] = new byte[32][];
            for (int y = 0; y < 32; y++) {
                byte[] line = new byte[32];
                int at = row * 3072 + c * strides[0] + y * strides[1];
                for (int x = 0; x < 32; x++) {
                    line[x] = values.get(at + x * strides[2]);
                }
                image[c][y] = line;
            }
        }
        return maker.make(id.get(row), image, ANIMALS[label.get(row)]);
    }
}

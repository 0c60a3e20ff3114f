/**
 * What generated code calls; not part of the user API. Its builders are for one thread, and all else holds no data and is safe in any. For {@code record Digit(long id, @Tensor(shape = {2, 3}, order =
 * COLUMN_MAJOR) float[][] image)} it has this outline:
 *
 * <pre>{@code
 * public final class DigitArrow {
 *   private static final Adapter<Long> ID = Adapters.box(Element.LONG, TensorType.of(DType.INT64));
 *   private static final Adapter<float[][]> IMAGE = Adapters.nested(Element.FLOAT,
 *       TensorType.of(DType.FLOAT32, Order.COLUMN_MAJOR, 2, 3), DigitArrow::writeImage, DigitArrow::readImage);
 *   private static final Components COMPONENTS = Components.of("Digit").add("id", ID).add("image", IMAGE).build();
 *   static final RecordMapping<Digit, DigitBatch> MAPPING = new Mapping();
 *   private static final Codec<Digit, DigitBatch> CODEC = Codec.of(MAPPING);
 *
 *   private static void writeImage(float[][] image, int[] shape, FlatBuilder out, int at) {
 *     Axes.check(image, 0, 2);
 *     for (int i = 0; i < 2; i++) {
 *       Axes.put(Element.FLOAT, image[i], 1, 3, out, at + i, 2);
 *     }
 *   }
 *
 *   private static float[][] readImage(int[] shape, FlatData in, int at) {
 *     float[][] image = new float[2][];
 *     for (int i = 0; i < 2; i++) {
 *       image[i] = Element.FLOAT.get(in, at + i, 2, 3);
 *     }
 *     return image;
 *   }
 *
 *   private static final class Mapping extends RecordMapping<Digit, DigitBatch> {
 *     private static final long serialVersionUID = 1;
 *     protected Components components() { return COMPONENTS; }
 *     public DigitBatch wrap(StructData data) { return new DigitBatch(data); }
 *     protected void writeComponents(Digit row, StructBuilder out) {
 *       Primitives.write(row.id(), out.child(0));
 *       IMAGE.write(row.image(), out.child(1));
 *     }
 *     protected Digit readComponents(RowView in) {
 *       return new Digit(in.readLong(0), IMAGE.read(in, 1));
 *     }
 *   }
 * }
 *
 * public final class DigitBatch extends Batch<Digit, DigitBatch> {
 *   DigitBatch(StructData data) { super(DigitArrow.MAPPING, data); }
 *   public FloatTensor image() { return child(1); }
 *   public static Builder builder() { return new Builder(new Parts<>(DigitArrow.MAPPING)); }
 *   public Builder toBuilder() { return new Builder(new Parts<>(DigitArrow.MAPPING, this)); }
 *   // Builder: parts.set(1, image) in each setter, and parts.build().
 *   // Where they apply: Groups.dense(this), Groups.denseFeatureFirst(this), Groups.keyed(this).
 * }
 * }</pre>
 */
@NullMarked
package dev.sheaf.support;

import org.jspecify.annotations.NullMarked;

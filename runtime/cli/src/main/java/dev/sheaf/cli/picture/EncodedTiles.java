package dev.sheaf.cli.picture;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.Type;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** Decodes the bytes of image files, bare or in Hugging Face's struct. It never follows that struct's path. */
final class EncodedTiles {
    private static final long MOST_PIXELS = 250_000_000;
    /** Larger images are decoded with gaps, which bounds the memory. */
    private static final int DECODED_SIDE = 4 * Tile.SIDE;

    private EncodedTiles() {}

    static boolean suits(Type type) {
        return type.nonNull() == PlainType.BINARY || bytesIn(type) >= 0;
    }

    private static int bytesIn(Type type) {
        if (!(type.nonNull() instanceof StructType struct)) {
            return -1;
        }
        int index = struct.indexOf("bytes");
        return index >= 0 && struct.members().get(index).type().nonNull() == PlainType.BINARY ? index : -1;
    }

    /** The tile of one row, or null if it holds no image that Java decodes. Under a null there are no bytes. */
    static @Nullable Tile of(Type type, Data row) {
        Data value = NullableData.unwrap(row);
        Data bytes = value instanceof StructData struct ? NullableData.unwrap(struct.child(bytesIn(type))) : value;
        try (ImageInputStream in =
                new MemoryCacheImageInputStream(new ByteArrayInputStream(Utf8.getBytes((ListData) bytes, 0)))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            return readers.hasNext() ? decode(readers.next(), in) : null;
        } catch (IOException | RuntimeException damaged) {
            return null;
        }
    }

    private static @Nullable Tile decode(ImageReader reader, ImageInputStream in) throws IOException {
        try {
            reader.setInput(in, true, true);
            // WBMP has no signature, so any bytes that start with two zeros would pass for it.
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS
                    || reader.getFormatName().equalsIgnoreCase("wbmp")) {
                return null;
            }
            int step = Math.max(1, Math.max(reader.getWidth(0), reader.getHeight(0)) / DECODED_SIDE);
            ImageReadParam sampling = reader.getDefaultReadParam();
            sampling.setSourceSubsampling(step, step, 0, 0);
            return tileOf(reader.read(0, sampling));
        } finally {
            reader.dispose();
        }
    }

    private static Tile tileOf(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        // getRGB takes grey for linear light, and would brighten it.
        if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY
                && !image.getColorModel().hasAlpha()) {
            boolean eightBits = image.getColorModel().getPixelSize() == 8;
            return Tile.of(
                    width,
                    height,
                    1,
                    eightBits,
                    (x, y, grey) -> image.getRaster().getSampleDouble(x, y, 0));
        }
        int[] argb = image.getRGB(0, 0, width, height, null, 0, width);
        return Tile.of(
                width,
                height,
                4,
                true,
                (x, y, channel) -> Integer.rotateLeft(argb[y * width + x], 16 + 8 * channel) & 0xFF);
    }
}

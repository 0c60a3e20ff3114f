package dev.sheaf.parquet;

import com.github.luben.zstd.Zstd;
import dev.sheaf.memory.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import org.apache.parquet.format.CompressionCodec;
import org.brotli.dec.BrotliInputStream;
import org.xerial.snappy.Snappy;

/** Compresses and decompresses whole pages. Buffers run from index 0 to their limit. */
final class Codecs {
    /** The level that Arrow C++ uses. */
    private static final int ZSTD_LEVEL = 1;

    /** The plain Java coders, which check their bounds. The library's others need Unsafe or native code. */
    private static final LZ4Factory LZ4 = LZ4Factory.safeInstance();

    private Codecs() {}

    /** Compresses a direct buffer into one from the {@link BufferPool}. */
    static ByteBuffer compress(CompressionCodec codec, ByteBuffer page) {
        int size = page.limit();
        if (codec == CompressionCodec.ZSTD) {
            ByteBuffer out = BufferPool.take((int) Zstd.compressBound(size));
            return out.limit((int) Zstd.compressDirectByteBuffer(out, 0, out.limit(), page, 0, size, ZSTD_LEVEL));
        }
        LZ4Compressor compressor = LZ4.fastCompressor();
        ByteBuffer out = BufferPool.take(compressor.maxCompressedLength(size));
        return out.limit(compressor.compress(page, 0, size, out, 0, out.limit()));
    }

    /** Refuses a size that the codec cannot reach from so few bytes, before room is made for it. */
    static void checkClaim(CompressionCodec codec, int compressed, int size) {
        long bestRatio = switch (codec) {
            case SNAPPY -> 22;
            case LZ4, LZ4_RAW -> 255;
            case GZIP -> 1032;
            case ZSTD -> 32_768;
            case BROTLI -> Integer.MAX_VALUE;
            default ->
                throw Fault.unsupported(
                        codec + " compression is not supported; save the file again with ZSTD or Snappy");
        };
        if (size > bestRatio * compressed) {
            throw Fault.damaged(
                    "a " + codec + " page of " + compressed + " bytes cannot hold the " + size + " it claims");
        }
    }

    /** Fills a direct buffer exactly. The codec has passed {@link #checkClaim}. */
    static void decompress(CompressionCodec codec, ByteBuffer in, ByteBuffer out) {
        if (!in.isDirect()) {
            ByteBuffer copy = BufferPool.take(in.limit()).put(0, in, 0, in.limit());
            decompress(codec, copy, out);
            BufferPool.giveBack(copy);
            return;
        }
        int size = out.limit();
        long found;
        try {
            found = switch (codec) {
                case SNAPPY -> snappy(in, out);
                case ZSTD -> Zstd.decompressDirectByteBuffer(out, 0, size, in, 0, in.limit());
                case LZ4 -> hadoopLz4(in, out) ? size : lz4(in, out);
                case LZ4_RAW -> lz4(in, out);
                case GZIP -> drain(new GZIPInputStream(new BufferStream(in), 8192), out);
                default -> drain(new BrotliInputStream(new BufferStream(in)), out);
            };
        } catch (IOException | RuntimeException e) {
            throw Fault.damaged("a " + codec + " page is damaged", e);
        }
        if (found != size) {
            throw Fault.damaged(
                    "a " + codec + " page claims " + size + " bytes, but holds " + (found > size ? "more" : found));
        }
    }

    /** The native code writes as many bytes as the data announce, whatever room there is. */
    private static long snappy(ByteBuffer in, ByteBuffer out) throws IOException {
        long announced = Integer.toUnsignedLong(Snappy.uncompressedLength(in));
        return announced == out.limit() ? Snappy.uncompress(in, out) : announced;
    }

    private static int lz4(ByteBuffer in, ByteBuffer out) {
        return LZ4.safeDecompressor().decompress(in, 0, in.limit(), out, 0, out.limit());
    }

    /**
     * The old LZ4 codec is Hadoop's blocks, each after two sizes, from some writers, and one bare block from others.
     */
    private static boolean hadoopLz4(ByteBuffer in, ByteBuffer out) {
        int from = 0;
        int to = 0;
        while (in.limit() - from >= 8) {
            int size = Integer.reverseBytes(Bytes.getInt(in, from));
            from += 4;
            if (size < 0 || size > out.limit() - to) {
                return false;
            }
            // Hadoop cuts what exceeds its buffer into several pieces under one total.
            int end = to + size;
            do {
                int stored = in.limit() - from < 4 ? -1 : Integer.reverseBytes(Bytes.getInt(in, from));
                from += 4;
                if (stored <= 0 || stored > in.limit() - from) {
                    return false;
                }
                try {
                    to += lz4(in.slice(from, stored), out.slice(to, end - to));
                } catch (LZ4Exception e) {
                    return false;
                }
                from += stored;
            } while (to < end);
        }
        return to == out.limit();
    }

    /** Counts at most one byte beyond the buffer. */
    private static long drain(InputStream stream, ByteBuffer out) throws IOException {
        try (stream) {
            byte[] step = new byte[Math.min(out.limit(), 1 << 16)];
            while (out.hasRemaining()) {
                int count = stream.read(step, 0, Math.min(step.length, out.remaining()));
                if (count <= 0) {
                    return out.position();
                }
                out.put(step, 0, count);
            }
            return out.position() + (stream.read() < 0 ? 0L : 1L);
        }
    }

    private static final class BufferStream extends InputStream {
        private final ByteBuffer bytes;

        BufferStream(ByteBuffer bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read() {
            return bytes.hasRemaining() ? bytes.get() & 0xff : -1;
        }

        @Override
        public int read(byte[] into, int at, int length) {
            int count = Math.min(length, bytes.remaining());
            bytes.get(into, at, count);
            return count == 0 && length > 0 ? -1 : count;
        }

        /** GZIP looks for another member only if this is above 0. */
        @Override
        public int available() {
            return bytes.remaining();
        }
    }
}

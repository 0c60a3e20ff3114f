package dev.sheaf.internal.ipc;

import com.github.luben.zstd.Zstd;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.spi.Compression;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.xxhash.XXHashFactory;

/**
 * Compresses a message's buffers, each after its size, into one reused array. A buffer that does not shrink is
 * compressed all the same, as pyarrow does, since not every reader takes the stored form.
 */
final class Compressor {
    /** The level that Arrow C++ uses. */
    private static final int ZSTD_LEVEL = 1;

    private final Compression compression;
    private final FlatBuilder output = new FlatBuilder(1, false);
    private byte[] input = {};

    Compressor(Compression compression) {
        this.compression = compression;
    }

    /** The buffers as they are stored, valid until the next call. */
    List<ByteBuffer> compress(List<ByteBuffer> buffers) throws IOException {
        if (compression == Compression.NONE) {
            return buffers;
        }
        output.truncate(0);
        int[] ends = new int[buffers.size() + 1];
        for (int i = 0; i < buffers.size(); i++) {
            if (buffers.get(i).limit() > 0) {
                add(buffers.get(i));
            }
            ends[i + 1] = output.rows();
        }
        return IntStream.range(0, buffers.size())
                .mapToObj(i -> output.buffer().slice(ends[i], ends[i + 1] - ends[i]))
                .toList();
    }

    private void add(ByteBuffer buffer) throws IOException {
        int size = buffer.limit();
        if (input.length < size) {
            input = new byte[Math.max(size, (int) Math.min(Bytes.MAX, input.length * 3L / 2))];
        }
        buffer.get(0, input, 0, size);
        Bytes.putLong(claim(Long.BYTES), output.rows(), size);
        output.advance(Long.BYTES);
        if (compression == Compression.ZSTD) {
            int room = Bytes.checkSize(Zstd.compressBound(size));
            ByteBuffer out = claim(room);
            int at = out.arrayOffset() + output.rows();
            long written = Zstd.compressByteArray(out.array(), at, room, input, 0, size, ZSTD_LEVEL, true);
            output.advance((int) written);
            return;
        }
        // The plain Java compressor: the library's others need Unsafe or native code.
        try (OutputStream frame = new LZ4FrameOutputStream(
                new Appender(),
                LZ4FrameOutputStream.BLOCKSIZE.SIZE_64KB,
                -1,
                LZ4Factory.safeInstance().fastCompressor(),
                XXHashFactory.safeInstance().hash32(),
                LZ4FrameOutputStream.FLG.Bits.BLOCK_INDEPENDENCE)) {
            frame.write(input, 0, size);
        }
    }

    private ByteBuffer claim(int bytes) {
        output.claim(bytes);
        return output.buffer();
    }

    private final class Appender extends OutputStream {
        @Override
        public void write(int value) {
            output.addByte((byte) value);
        }

        @Override
        public void write(byte[] bytes, int at, int count) {
            claim(count).put(output.rows(), bytes, at, count);
            output.advance(count);
        }
    }
}

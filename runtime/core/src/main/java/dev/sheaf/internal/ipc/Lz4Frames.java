package dev.sheaf.internal.ipc;

import dev.sheaf.memory.Bytes;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import net.jpountz.xxhash.StreamingXXHash32;
import net.jpountz.xxhash.XXHashFactory;
import org.jspecify.annotations.Nullable;

/**
 * Decompresses the LZ4 frame format. Arrow C++ links its blocks, so that a match may reach into those before it; the
 * Java libraries either refuse such frames or are fifty times slower.
 */
final class Lz4Frames extends InputStream {
    private static final int MAGIC = 0x184D2204;
    private static final int SKIPPABLE_MAGIC = 0x184D2A50;
    private static final int VERSION = 0x40;
    private static final int INDEPENDENT_BLOCKS = 0x20;
    private static final int BLOCK_CHECKSUMS = 0x10;
    private static final int CONTENT_SIZE = 0x08;
    private static final int CONTENT_CHECKSUM = 0x04;

    /** The version, a reserved bit, and the flag for a preset dictionary. */
    private static final int FIXED_FLAGS = 0xC3;

    /** How far back a match can reach. */
    private static final int HISTORY = 1 << 16;

    private static final XXHashFactory HASHES = XXHashFactory.safeInstance();

    private final InputStream in;
    private final long size;
    private final byte[] header = new byte[10];
    private byte[] block = {};

    /** Decompressed bytes: the frame's history, and those not given out yet, from {@link #next}. */
    private byte[] window = {};

    private int next;
    private int end;
    private int flags;
    private int blockSize;
    private boolean inFrame;
    private @Nullable StreamingXXHash32 contentHash;

    /** The size that the content is said to have bounds the buffers. */
    Lz4Frames(InputStream in, long size) throws IOException {
        this.in = in;
        this.size = size;
        startFrame();
    }

    /** The heap that this holds. */
    int footprint() {
        return window.length + blockSize;
    }

    @Override
    public int read() throws IOException {
        return refill() ? window[next++] & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int at, int most) throws IOException {
        if (most > 0 && !refill()) {
            return -1;
        }
        int count = Math.min(most, end - next);
        System.arraycopy(window, next, into, at, count);
        next += count;
        return count;
    }

    private boolean refill() throws IOException {
        while (next == end) {
            if (inFrame) {
                readBlock();
            } else if (in.available() == 0) {
                return false;
            } else {
                startFrame();
            }
        }
        return true;
    }

    private void startFrame() throws IOException {
        int magic = readInt();
        if ((magic & ~0xf) == SKIPPABLE_MAGIC) {
            in.skipNBytes(Integer.toUnsignedLong(readInt()));
            return;
        }
        check(magic == MAGIC, "it is not an LZ4 frame");
        readFully(header, 0, 2);
        flags = header[0];
        int sizeCode = header[1] >> 4;
        check((flags & FIXED_FLAGS) == VERSION && sizeCode >= 4, "the frame has unknown options");
        int length = has(CONTENT_SIZE) ? 10 : 2;
        readFully(header, 2, length - 2);
        check(in.read() == (hash(header, length) >> 8 & 0xff), "the frame's header fails its checksum");

        blockSize = (int) Math.min(1 << (8 + 2 * sizeCode), size);
        // With room for a few blocks, the history moves down less often.
        int room = (int) Math.min(HISTORY + Math.max(blockSize, 3L * HISTORY), size) + Lz4Block.SLACK;
        if (window.length < room) {
            window = new byte[room];
        }
        next = 0;
        end = 0;
        contentHash = has(CONTENT_CHECKSUM) ? HASHES.newStreamingHash32(0) : null;
        inFrame = true;
    }

    private void readBlock() throws IOException {
        int word = readInt();
        if (word == 0) {
            check(contentHash == null || readInt() == contentHash.getValue(), "the content fails its checksum");
            inFrame = false;
            return;
        }
        int length = word & Integer.MAX_VALUE;
        // Bytes that do not compress grow by one in 255, if a writer does not store them as they are.
        check(length <= blockSize + blockSize / 255 + 16, "a block is too large");
        int room = makeRoom();
        boolean stored = word < 0;
        check(!stored || length <= room, "a block is too large");
        if (!stored && block.length < length + Lz4Block.SLACK) {
            block = new byte[Math.max(length, blockSize) + Lz4Block.SLACK];
        }
        byte[] source = stored ? window : block;
        int at = stored ? end : 0;
        readFully(source, at, length);
        check(
                !has(BLOCK_CHECKSUMS) || readInt() == HASHES.hash32().hash(source, at, length, 0),
                "a block fails its checksum");
        end = stored ? end + length : Lz4Block.decompress(block, length, window, end, end + room);
        if (contentHash != null) {
            contentHash.update(window, next, end - next);
        }
    }

    /** Moves the history down if a block might not fit after it, and returns how much the block may hold. */
    private int makeRoom() {
        int capacity = window.length - Lz4Block.SLACK;
        if (has(INDEPENDENT_BLOCKS)) {
            end = 0;
        } else if (capacity - end < blockSize && capacity < size && end > HISTORY) {
            System.arraycopy(window, end - HISTORY, window, 0, HISTORY);
            end = HISTORY;
        }
        next = end;
        return Math.min(blockSize, capacity - end);
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private static int hash(byte[] bytes, int length) {
        return HASHES.hash32().hash(bytes, 0, length, 0);
    }

    private int readInt() throws IOException {
        readFully(header, 0, 4);
        return Bytes.getInt(ByteBuffer.wrap(header), 0);
    }

    private void readFully(byte[] into, int at, int count) throws IOException {
        if (in.readNBytes(into, at, count) < count) {
            throw new EOFException("it ends within a frame");
        }
    }

    private static void check(boolean sound, String problem) throws IOException {
        if (!sound) {
            throw new IOException(problem);
        }
    }
}

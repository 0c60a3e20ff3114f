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
 *
 * <p>A block goes straight into the caller's array if that has room for it and holds its history. Only the others pass
 * through a window.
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
    private final ByteBuffer headerView = ByteBuffer.wrap(header);
    private byte[] block = {};

    /** The frame's history, and the bytes not given out yet, from {@link #next}. */
    private byte[] window = {};

    private int next;
    private int end;
    /** How many more bytes there may be. */
    private long left;

    /** How many of the latest bytes the next block may refer to. */
    private int reach;

    private int flags;
    private int blockSize;
    private boolean inFrame;
    private @Nullable StreamingXXHash32 contentHash;

    /** The size that the content is said to have bounds the buffers. */
    Lz4Frames(InputStream in, long size) throws IOException {
        this.in = in;
        this.size = size;
        this.left = size;
        startFrame();
    }

    /** The most heap that this holds. */
    int footprint() {
        return windowSize() + blockSize;
    }

    /** With room for a few blocks, the history moves down less often. */
    private int windowSize() {
        return (int) Math.min(HISTORY + Math.max(blockSize, 3L * HISTORY), size);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int at, int most) throws IOException {
        int to = at;
        int limit = at + most;
        boolean historyInWindow = true;
        while (to < limit) {
            if (next < end) {
                int count = Math.min(limit - to, end - next);
                System.arraycopy(window, next, into, to, count);
                next += count;
                to += count;
                continue;
            }
            int word = startBlock();
            if (word == 0) {
                break;
            }
            int room = (int) Math.min(blockSize, left);
            if (reach <= to - at && room <= limit - to) {
                to = readBlock(word, into, to, room);
                historyInWindow = false;
                continue;
            }
            if (!historyInWindow) {
                keepHistory(into, to);
                historyInWindow = true;
            } else if (window.length - end < room) {
                keepHistory(window, end);
            }
            end = readBlock(word, window, end, room);
        }
        if (!historyInWindow && left > 0) {
            keepHistory(into, to);
        }
        return to == at && most > 0 ? -1 : to - at;
    }

    /** Starts the window afresh with the history, which ends at an index of an array. */
    private void keepHistory(byte[] bytes, int until) {
        if (window.length < windowSize()) {
            window = new byte[windowSize()];
        }
        System.arraycopy(bytes, until - reach, window, 0, reach);
        next = reach;
        end = reach;
    }

    /** The word before the next block of any frame, or 0 if there is none. */
    private int startBlock() throws IOException {
        while (inFrame || in.available() > 0) {
            if (!inFrame) {
                startFrame();
                continue;
            }
            int word = readInt();
            if (word != 0) {
                return word;
            }
            check(contentHash == null || readInt() == contentHash.getValue(), "the content fails its checksum");
            inFrame = false;
        }
        return 0;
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
        reach = 0;
        contentHash = has(CONTENT_CHECKSUM) ? HASHES.newStreamingHash32(0) : null;
        inFrame = true;
    }

    /** Writes at most {@code room} bytes after the history, and returns where they end. */
    private int readBlock(int word, byte[] out, int start, int room) throws IOException {
        int length = word & Integer.MAX_VALUE;
        boolean stored = word < 0;
        // Bytes that do not compress grow by one in 255, if a writer does not store them as they are.
        check(length <= (stored ? room : blockSize + blockSize / 255 + 16), "a block is too large");
        if (!stored && block.length < length + Lz4Block.SLACK) {
            block = new byte[Math.max(length, Math.min(blockSize, in.available())) + Lz4Block.SLACK];
        }
        byte[] source = stored ? out : block;
        int at = stored ? start : 0;
        readFully(source, at, length);
        check(
                !has(BLOCK_CHECKSUMS) || readInt() == HASHES.hash32().hash(source, at, length, 0),
                "a block fails its checksum");
        int until =
                stored ? start + length : Lz4Block.decompress(block, length, out, start - reach, start, start + room);
        if (contentHash != null) {
            contentHash.update(out, start, until - start);
        }
        left -= until - start;
        reach = has(INDEPENDENT_BLOCKS) ? 0 : Math.min(HISTORY, reach + until - start);
        return until;
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private static int hash(byte[] bytes, int length) {
        return HASHES.hash32().hash(bytes, 0, length, 0);
    }

    private int readInt() throws IOException {
        readFully(header, 0, 4);
        return Bytes.getInt(headerView, 0);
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

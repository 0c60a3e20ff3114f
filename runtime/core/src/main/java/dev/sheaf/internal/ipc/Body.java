package dev.sheaf.internal.ipc;

import dev.sheaf.internal.io.Limits;
import dev.sheaf.internal.io.Scratch;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Input;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The buffers of one message while one thread reads them, and what decompressing them holds between chunks. */
final class Body implements AutoCloseable {
    /** In place of a compressed buffer's size: the bytes that follow are not compressed. */
    private static final long STORED = -1;

    private final Message message;
    private final Input input;
    private final long start;
    private final @Nullable Region[] regions;
    private long opened;
    private long held;
    private @Nullable Scratch scratch;

    /** The caller has checked that the body lies within the input. */
    Body(Message message, Input input, long start) {
        this.message = message;
        this.input = input;
        this.start = start;
        this.regions = new Region[message.buffers().length / 2];
    }

    String file() {
        return input.name();
    }

    Path scratchFolder() {
        return input.scratchFolder();
    }

    Message message() {
        return message;
    }

    /** The most bytes that so many stored bytes can stand for: the best that each format's encoding allows. */
    double mostFrom(long stored) {
        return stored
                * switch (message.compression()) {
                    case NONE -> 1.0;
                    case LZ4 -> 255.0;
                    case ZSTD -> 32768.0;
                };
    }

    /** A buffer, which is checked only now, so that damage to a column that is not read does no harm. */
    Region region(int index, Place place) {
        Region region = regions[index];
        if (region == null) {
            region = open(message.buffers()[2 * index], message.buffers()[2 * index + 1], place);
            regions[index] = region;
        }
        return region;
    }

    private Region open(long offset, long length, Place place) {
        if (length != 0 && (offset < 0 || length < 0 || offset > message.bodyLength() - length)) {
            throw place.damaged("a buffer of " + length + " bytes at " + offset + " lies outside its batch of "
                    + message.bodyLength() + " bytes");
        }
        // Buffers that share bytes would let one row be far larger than its file.
        if (length > message.bodyLength() - opened) {
            throw place.damaged("its buffers overlap");
        }
        opened += length;
        if (length == 0 || message.compression() == Compression.NONE) {
            return Region.plain(place, input, start + offset, length);
        }
        if (length < Long.BYTES) {
            throw place.damaged("a compressed buffer has only " + length + " bytes");
        }
        long size = Bytes.getLong(input.read(start + offset, Long.BYTES), 0);
        long at = start + offset + Long.BYTES;
        long stored = length - Long.BYTES;
        if (size == STORED) {
            return Region.plain(place, input, at, stored);
        }
        if (size < 0 || (double) size > mostFrom(stored)) {
            throw place.damaged(stored + " compressed bytes cannot hold the " + size + " that they claim");
        }
        return new CompressedRegion(place, size, this, input, at, stored);
    }

    /** Claims memory that is kept from one chunk to the next, if there is room. */
    boolean hold(long bytes) {
        if (bytes > Limits.HEAP_BYTES / 2 - held) {
            return false;
        }
        held += bytes;
        return true;
    }

    void release(long bytes) {
        held -= bytes;
    }

    /** The batch's temporary file, which is to take so many more bytes. */
    Scratch scratch(long bytes) {
        long total = bytes + (scratch == null ? 0 : scratch.size());
        if (total > Limits.SCRATCH_BYTES) {
            throw Limits.exceeded(file(), "bytes that a batch decompresses to disk", total, Limits.SCRATCH_BYTES);
        }
        if (scratch == null) {
            scratch = new Scratch(file(), scratchFolder());
        }
        return scratch;
    }

    /** Frees decompressors and the temporary file. What was read stays valid, and a later read starts afresh. */
    @Override
    public void close() {
        for (Region region : regions) {
            if (region instanceof CompressedRegion compressed) {
                compressed.stop();
            }
        }
        Arrays.fill(regions, null);
        opened = 0;
        held = 0;
        if (scratch != null) {
            scratch.close();
            scratch = null;
        }
    }
}

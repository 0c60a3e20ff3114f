package dev.sheaf.internal.ipc;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.sheaf.internal.io.BufferInput;
import dev.sheaf.internal.io.MappedInput;
import dev.sheaf.internal.io.Scratch;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Compression;
import dev.sheaf.spi.Input;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A compressed buffer. Windows read it front to back, so it is decompressed only as far as they ask, whatever its
 * size. Once a read goes back, as views may, all of it is decompressed: to the heap if there is room, else to disk.
 */
final class CompressedRegion extends Region {
    /** Neighbouring windows share an offset, or a byte of a bitmap. */
    private static final int OVERLAP = 8;

    /** A buffer may be padded by less than this. */
    private static final int PADDING = 64;

    private static final int STEP = 1 << 18;
    private static final int ZSTD_FOOTPRINT = 1 << 20;

    /** The collector waits while native code fills an array, so larger buffers are streamed. */
    private static final int MOST_IN_ONE_CALL = 8 << 20;

    private static final Cleaner CLEANER = Cleaner.create();

    private final Body body;
    private final Input input;
    private final long storedAt;
    private final long storedSize;
    private final byte[] tail = new byte[OVERLAP];
    private @Nullable InputStream stream;
    private Cleaner.@Nullable Cleanable cleanable;
    private long position;
    private long held;
    private @Nullable Region whole;

    CompressedRegion(Place place, long size, Body body, Input input, long storedAt, long storedSize) {
        super(place, size);
        this.body = body;
        this.input = input;
        this.storedAt = storedAt;
        this.storedSize = storedSize;
    }

    @Override
    ByteBuffer fetch(long at, int length, Budget budget) {
        try {
            if (fitsOneCall(length)) {
                return inOneCall(at, length, budget);
            }
            if (whole == null && !canStream(at, length)) {
                whole = decompressAll();
            }
            return whole != null ? whole.fetch(at, length, budget) : readOn(at, length, budget);
        } catch (IOException | ZstdException e) {
            stop();
            throw place.damaged(
                    "its " + body.message().compression() + " data cannot be decompressed: " + e.getMessage(), e);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    /** Whether a first read takes all of a ZSTD buffer, which then needs no stream, no window and no copy. */
    private boolean fitsOneCall(int length) {
        return body.message().compression() == Compression.ZSTD
                && input instanceof MappedInput
                && position == 0
                && size - length < PADDING
                && Math.max(size, storedSize) <= MOST_IN_ONE_CALL;
    }

    private ByteBuffer inOneCall(long at, int length, Budget budget) throws IOException {
        budget.spend(size, place);
        byte[] out = new byte[(int) size];
        ByteBuffer stored = input.read(storedAt, (int) storedSize);
        try (ZstdDecompressCtx zstd = new ZstdDecompressCtx()) {
            position = zstd.decompressDirectByteBufferToByteArray(out, 0, out.length, stored, 0, stored.limit());
        } catch (ZstdException e) {
            if (e.getErrorCode() == Zstd.errDstSizeTooSmall()) {
                throw tooLong();
            }
            throw e;
        }
        if (position < size) {
            throw tooShort();
        }
        return Bytes.slice(ByteBuffer.wrap(out), (int) at, length);
    }

    private EOFException tooShort() {
        return new EOFException("it holds fewer than the " + size + " bytes that it claims");
    }

    private IOException tooLong() {
        return new IOException("it holds more than the " + size + " bytes that it claims");
    }

    private boolean canStream(long at, int length) throws IOException {
        if (at < position - OVERLAP || (stream == null && position > 0)) {
            return false;
        }
        if (stream != null) {
            return true;
        }
        long footprint = start() instanceof Lz4Frames lz4 ? lz4.footprint() : ZSTD_FOOTPRINT;
        if (size - (at + length) < PADDING) {
            return true;
        }
        held = body.hold(footprint) ? footprint : 0;
        return held > 0;
    }

    private InputStream start() throws IOException {
        InputStream stored = new RangeStream(input, storedAt, storedAt + storedSize);
        InputStream opened;
        if (body.message().compression() == Compression.LZ4) {
            opened = new Lz4Frames(stored, size);
        } else {
            opened = new ZstdInputStreamNoFinalizer(stored, RecyclingBufferPool.INSTANCE);
            // A reader may drop its iterator halfway, and the decompressor's memory is native.
            cleanable = CLEANER.register(this, closer(opened));
        }
        stream = opened;
        position = 0;
        return opened;
    }

    private static Runnable closer(InputStream stream) {
        return () -> {
            try {
                stream.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    private ByteBuffer readOn(long at, int length, Budget budget) throws IOException {
        budget.spend(length, place);
        byte[] out = new byte[length];
        skipTo(at);
        int known = (int) Math.min(position - at, length);
        System.arraycopy(tail, OVERLAP - (int) (position - at), out, 0, known);
        pull(out, known, length - known);
        if (size - position < PADDING) {
            finish();
        }
        return ByteBuffer.wrap(out).order(ByteOrder.LITTLE_ENDIAN);
    }

    private Region decompressAll() throws IOException {
        stop();
        start();
        Region all;
        if (body.hold(size)) {
            byte[] bytes = new byte[(int) size];
            pull(bytes, 0, bytes.length);
            all = plain(place, new BufferInput(body.file(), ByteBuffer.wrap(bytes), body.scratchFolder()), 0, size);
        } else {
            Scratch scratch = body.scratch(size);
            all = plain(place, scratch, scratch.size(), size);
            byte[] step = new byte[(int) Math.min(STEP, size)];
            while (position < size) {
                int count = (int) Math.min(step.length, size - position);
                pull(step, 0, count);
                scratch.append(ByteBuffer.wrap(step, 0, count));
            }
        }
        finish();
        return all;
    }

    private void skipTo(long target) throws IOException {
        if (position < target) {
            byte[] step = new byte[(int) Math.min(STEP, target - position)];
            while (position < target) {
                pull(step, 0, (int) Math.min(step.length, target - position));
            }
        }
    }

    private void pull(byte[] into, int at, int count) throws IOException {
        if (Objects.requireNonNull(stream).readNBytes(into, at, count) < count) {
            throw tooShort();
        }
        position += count;
        int fresh = Math.min(count, OVERLAP);
        System.arraycopy(tail, fresh, tail, 0, OVERLAP - fresh);
        System.arraycopy(into, at + count - fresh, tail, OVERLAP - fresh, fresh);
    }

    /** Reads to the end, where the checksum is. */
    private void finish() throws IOException {
        skipTo(size);
        if (Objects.requireNonNull(stream).read() >= 0) {
            throw tooLong();
        }
        stop();
    }

    /** Frees the decompressor. */
    void stop() {
        if (cleanable != null) {
            cleanable.clean();
            cleanable = null;
        }
        stream = null;
        body.release(held);
        held = 0;
    }
}

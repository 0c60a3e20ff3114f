package dev.sheaf.internal.ipc;

import dev.sheaf.spi.Input;
import java.io.InputStream;

/** A range of an input, for a decompressor to pull from. */
final class RangeStream extends InputStream {
    private final Input input;
    private final long end;
    private long position;

    RangeStream(Input input, long start, long end) {
        this.input = input;
        this.position = start;
        this.end = end;
    }

    @Override
    public int read() {
        return position == end ? -1 : input.read(position++, 1).get(0) & 0xff;
    }

    @Override
    public int read(byte[] into, int at, int most) {
        if (position == end && most > 0) {
            return -1;
        }
        int count = Math.min(most, available());
        input.read(position, count).get(0, into, at, count);
        position += count;
        return count;
    }

    @Override
    public int available() {
        return (int) Math.min(Integer.MAX_VALUE, end - position);
    }
}

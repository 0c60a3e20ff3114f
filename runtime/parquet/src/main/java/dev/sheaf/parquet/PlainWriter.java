package dev.sheaf.parquet;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.ListData;
import java.nio.ByteBuffer;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.parquet.format.Type;

/** Gathers the values of a page in the PLAIN encoding. */
final class PlainWriter {
    private final SchemaWriter.Column column;
    private final ArrowType type;
    private final Type physical;

    /** Booleans are a byte each until the page is written. */
    private final FlatBuilder out = new FlatBuilder(1, false);

    PlainWriter(SchemaWriter.Column column) {
        this.column = column;
        this.type = column.leaf().field().getType();
        this.physical = column.element().type;
    }

    /** No less than what {@link #drainTo} writes. */
    int size() {
        return out.rows();
    }

    /** The values so far. */
    ByteBuffer values() {
        return out.view(Lease.FOREVER).values();
    }

    /** Writes the values at the page's position, and starts anew. */
    void drainTo(ByteBuffer page) {
        if (physical == Type.BOOLEAN) {
            Bits.pack(out.buffer(), out.rows(), page, page.position());
            page.position(page.position() + (out.rows() + 7) / 8);
        } else {
            page.put(values());
        }
        out.truncate(0);
    }

    void add(Data values, int from, int to) {
        if (values instanceof ListData strings) {
            addByteArrays(strings, from, to);
            return;
        }
        FlatData flat = (FlatData) values;
        int width = flat.width();
        if (type instanceof ArrowType.Int integer && width < 4) {
            addWidened(flat, from, to, integer.getIsSigned() ? -1 : (1 << (8 * width)) - 1);
        } else if (type instanceof ArrowType.Decimal) {
            addReversed(flat, from, to);
        } else {
            int size = (to - from) * width;
            int at = append(size);
            out.buffer().put(at, flat.values(), from * width, size);
            if ((type instanceof ArrowType.Timestamp timestamp && timestamp.getUnit() == TimeUnit.SECOND)
                    || (type instanceof ArrowType.Time time && time.getUnit() == TimeUnit.SECOND)) {
                scaleToMillis(at, width);
            }
        }
    }

    private int append(long size) {
        int at = out.claim(Bytes.checkSize(size));
        out.advance((int) size);
        return at;
    }

    private void addByteArrays(ListData strings, int from, int to) {
        ByteBuffer bytes = ((FlatData) strings.child()).values();
        int start = strings.offset(from);
        int at = append(4L * (to - from) + strings.offset(to) - start);
        ByteBuffer page = out.buffer();
        for (int row = from; row < to; row++) {
            int length = strings.offset(row + 1) - start;
            Bytes.putInt(page, at, length);
            page.put(at + 4, bytes, start, length);
            at += 4 + length;
            start += length;
        }
    }

    private void addWidened(FlatData narrow, int from, int to, int mask) {
        int at = append(4L * (to - from));
        ByteBuffer in = narrow.values();
        ByteBuffer page = out.buffer();
        boolean bytes = narrow.width() == 1;
        for (int i = 0; i < to - from; i++) {
            int value = bytes ? in.get(from + i) : Bytes.getShort(in, (from + i) * 2);
            Bytes.putInt(page, at + i * 4, value & mask);
        }
    }

    private void addReversed(FlatData decimals, int from, int to) {
        int length = column.element().type_length;
        int at = append((long) length * (to - from));
        for (int row = from; row < to; row++) {
            for (int i = length - 1; i >= 0; i--) {
                out.buffer().put(at++, decimals.values().get(row * decimals.width() + i));
            }
        }
    }

    private void scaleToMillis(int from, int width) {
        ByteBuffer page = out.buffer();
        for (int at = from; at < out.rows(); at += width) {
            if (width == 4) {
                Bytes.putInt(page, at, Bytes.getInt(page, at) * 1000);
                continue;
            }
            long seconds = Bytes.getLong(page, at);
            if (seconds > Long.MAX_VALUE / 1000 || seconds < Long.MIN_VALUE / 1000) {
                throw new BadValueException("expected a time that Parquet's milliseconds can hold, found " + seconds
                                + " seconds from 1970; write an Arrow file")
                        .within(String.join(".", column.path()));
            }
            Bytes.putLong(page, at, seconds * 1000);
        }
    }
}

package dev.sheaf.adapter;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.StructData;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The row that a record is being made from: its objects, which are read already, and its primitives. For one thread. */
public abstract class RowView {
    protected final StructData data;

    /** One place for each component, row after row. */
    protected final @Nullable Object[] objects;

    protected int row;

    /** Where the row's objects start. */
    protected int base;

    protected RowView(StructData data, int row, int places) {
        this.data = data;
        this.row = row;
        this.objects = new Object[places];
    }

    public final StructData data() {
        return data;
    }

    public final int row() {
        return row;
    }

    public final boolean readBoolean(int column) {
        return readByte(column) != 0;
    }

    public final byte readByte(int column) {
        return Bytes.getByte(buffer(column), row);
    }

    public final short readShort(int column) {
        return Bytes.getShort(buffer(column), row * 2);
    }

    public final char readChar(int column) {
        return (char) readShort(column);
    }

    public final int readInt(int column) {
        return Bytes.getInt(buffer(column), row * 4);
    }

    public final long readLong(int column) {
        return Bytes.getLong(buffer(column), row * 8);
    }

    public final float readFloat(int column) {
        return Float.intBitsToFloat(readInt(column));
    }

    public final double readDouble(int column) {
        return Double.longBitsToDouble(readLong(column));
    }

    private ByteBuffer buffer(int column) {
        return ((FlatData) data.child(column)).values();
    }
}

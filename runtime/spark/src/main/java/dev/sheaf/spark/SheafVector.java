package dev.sheaf.spark;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarArray;
import org.apache.spark.sql.vectorized.ColumnarMap;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** A column of a {@link SheafTypes#SHOWN} type as Spark reads one, over the same buffers. It frees nothing. */
final class SheafVector extends ColumnVector {
    private static final ByteBuffer NO_VALUES = Bytes.allocate(0);

    private final Type shown;
    private final NullableData nulls;
    private final Data data;
    private final ByteBuffer values;
    private final SheafVector[] children;
    private final Place place;
    private final boolean truncate;

    /**
     * Where a vector lies, for messages.
     *
     * @param rowOf the row of the source that holds a row of the vector
     */
    record Place(String source, String column, java.util.function.IntToLongFunction rowOf) {
        Place field(String name) {
            return new Place(source, column.isEmpty() ? name : column + "." + name, rowOf);
        }

        Place elements(ListData lists) {
            return new Place(source, column + "[]", element -> {
                int row = 0;
                while (lists.offset(row + 1) <= element) {
                    row++;
                }
                return rowOf.applyAsLong(row);
            });
        }
    }

    SheafVector(DataType sparkType, Type sheafType, Data column, Place place, boolean truncate) {
        super(SheafTypes.plain(sparkType));
        this.shown = sheafType.nonNull();
        this.nulls = column instanceof NullableData nullable ? nullable : new NullableData(null, column);
        this.data = nulls.values();
        this.values = data instanceof FlatData flat ? flat.values() : NO_VALUES;
        this.place = place;
        this.truncate = truncate;
        if (shown instanceof StructType struct) {
            children = fields(type, struct, data, place, truncate);
        } else if (shown instanceof MapType map && data instanceof ListData lists) {
            children = fields(Gatherer.entryOf(type), map.entry(), lists.child(), place.elements(lists), truncate);
        } else if (shown instanceof ListType list && data instanceof ListData lists) {
            children = new SheafVector[] {
                new SheafVector(
                        ((ArrayType) type).elementType(),
                        list.element(),
                        lists.child(),
                        place.elements(lists),
                        truncate)
            };
        } else {
            children = new SheafVector[0];
        }
    }

    /** A vector for each field of a struct. */
    static SheafVector[] fields(DataType sparkType, StructType type, Data data, Place place, boolean truncate) {
        StructField[] fields = ((org.apache.spark.sql.types.StructType) sparkType).fields();
        SheafVector[] vectors = new SheafVector[fields.length];
        Arrays.setAll(
                vectors,
                i -> new SheafVector(
                        fields[i].dataType(),
                        type.members().get(i).type(),
                        ((StructData) data).child(i),
                        place.field(fields[i].name()),
                        truncate));
        return vectors;
    }

    @Override
    public void close() {}

    @Override
    public boolean hasNull() {
        return numNulls() > 0;
    }

    @Override
    public int numNulls() {
        return nulls.nullCount();
    }

    @Override
    public boolean isNullAt(int row) {
        return !nulls.isPresent(row);
    }

    @Override
    public boolean getBoolean(int row) {
        return values.get(row) != 0;
    }

    @Override
    public byte getByte(int row) {
        return values.get(row);
    }

    @Override
    public short getShort(int row) {
        return Bytes.getShort(values, row * 2);
    }

    @Override
    public int getInt(int row) {
        return shown instanceof TimeType date ? (int) ticks(date, row) : Bytes.getInt(values, row * 4);
    }

    @Override
    public long getLong(int row) {
        return shown instanceof TimeType time ? ticks(time, row) : Bytes.getLong(values, row * 8);
    }

    private long ticks(TimeType time, int row) {
        long seconds = Bytes.getLong(values, row * TimeType.WIDTH);
        int nanos = Bytes.getInt(values, row * TimeType.WIDTH + 8);
        int lost = time.digits() == 6 ? nanos % 1000 : 0;
        try {
            if (lost != 0 && !truncate) {
                throw new BadValueException("expected a " + time + " in whole microseconds, as Spark holds it, found "
                        + seconds + " s and " + nanos
                        + " ns; set the option nanoseconds to 'long' to keep them as a BIGINT,"
                        + " or to 'truncate' to drop them");
            }
            return time.stored(seconds, nanos - lost);
        } catch (BadValueException e) {
            throw e.within(place.column()).at(place.source(), place.rowOf().applyAsLong(row));
        }
    }

    @Override
    public float getFloat(int row) {
        return Bytes.getFloat(values, row * 4);
    }

    @Override
    public double getDouble(int row) {
        return Bytes.getDouble(values, row * 8);
    }

    @Override
    public ColumnarArray getArray(int row) {
        ListData lists = (ListData) data;
        return new ColumnarArray(children[0], lists.offset(row), lists.length(row));
    }

    @Override
    public ColumnarMap getMap(int row) {
        ListData lists = (ListData) data;
        return new ColumnarMap(children[0], children[1], lists.offset(row), lists.length(row));
    }

    @Override
    public @Nullable Decimal getDecimal(int row, int precision, int scale) {
        if (isNullAt(row)) {
            return null;
        }
        long low = Bytes.getLong(values, row * 16);
        long high = Bytes.getLong(values, row * 16 + 8);
        if (high == low >> 63) {
            return Decimal.apply(low, precision, scale);
        }
        byte[] unscaled = ByteBuffer.allocate(16).putLong(high).putLong(low).array();
        return Decimal.apply(new BigDecimal(new BigInteger(unscaled), scale), precision, scale);
    }

    @Override
    public @Nullable UTF8String getUTF8String(int row) {
        if (shown != PlainType.UUID || isNullAt(row)) {
            return UTF8String.fromBytes(getBinary(row));
        }
        long high = Long.reverseBytes(Bytes.getLong(values, row * 16));
        long low = Long.reverseBytes(Bytes.getLong(values, row * 16 + 8));
        return UTF8String.fromString(new UUID(high, low).toString());
    }

    @Override
    public byte @Nullable [] getBinary(int row) {
        return isNullAt(row) ? null : Utf8.getBytes((ListData) data, row);
    }

    @Override
    public ColumnVector getChild(int index) {
        return children[index];
    }
}

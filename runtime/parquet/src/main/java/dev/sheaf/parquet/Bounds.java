package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import java.nio.ByteBuffer;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;

/** The least and greatest number in a column chunk, by which query engines skip row groups. */
final class Bounds {
    private final int width;
    private final boolean floating;

    /** Flipping the top bit makes unsigned numbers compare as signed ones. */
    private final long flip;

    private long least = Long.MAX_VALUE;
    private long greatest = Long.MIN_VALUE;
    private double leastFloat = Double.POSITIVE_INFINITY;
    private double greatestFloat = Double.NEGATIVE_INFINITY;

    /** Only plain numbers and times outside lists get bounds: nothing filters on the elements of a tensor. */
    Bounds(SchemaWriter.Column column) {
        Type physical = column.element().type;
        Field field = column.leaf().field();
        boolean wanted = column.leaf().levels().depth() == 0 && field.getDictionary() == null;
        width = switch (physical) {
            case INT32, FLOAT -> wanted ? 4 : 0;
            case INT64, DOUBLE -> wanted ? 8 : 0;
            default -> 0;
        };
        floating = physical == Type.FLOAT || physical == Type.DOUBLE;
        boolean unsigned = field.getType() instanceof ArrowType.Int integer && !integer.getIsSigned();
        flip = !unsigned ? 0 : width == 4 ? Integer.MIN_VALUE : Long.MIN_VALUE;
    }

    /** Takes in a page of plain values. */
    void add(ByteBuffer values) {
        for (int at = 0; width > 0 && at < values.limit(); at += width) {
            if (floating) {
                double value = width == 4 ? Bytes.getFloat(values, at) : Bytes.getDouble(values, at);
                leastFloat = Math.min(leastFloat, value);
                greatestFloat = Math.max(greatestFloat, value);
            } else {
                long value = (width == 4 ? Bytes.getInt(values, at) : Bytes.getLong(values, at)) ^ flip;
                least = Math.min(least, value);
                greatest = Math.max(greatest, value);
            }
        }
    }

    /** Sets no bounds if there was no value, or a NaN, which engines order in different ways. */
    void addTo(Statistics statistics) {
        if (floating && leastFloat <= greatestFloat) {
            // The format asks for the zeros that include the other zero.
            statistics.setMin_value(encodeFloat(leastFloat == 0 ? -0.0 : leastFloat));
            statistics.setMax_value(encodeFloat(greatestFloat == 0 ? 0.0 : greatestFloat));
        } else if (!floating && least <= greatest) {
            statistics.setMin_value(encode(least ^ flip)).setMax_value(encode(greatest ^ flip));
        }
    }

    private byte[] encodeFloat(double value) {
        return encode(width == 4 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value));
    }

    private byte[] encode(long bits) {
        byte[] bytes = new byte[width];
        Bytes.allocate(8).putLong(0, bits).get(bytes);
        return bytes;
    }
}

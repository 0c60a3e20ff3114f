package dev.sheaf.cli.profile;

import dev.sheaf.memory.Data;
import dev.sheaf.memory.NullableData;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.util.Map;

/** What is known of the values of one type. For one thread; it keeps none of the data that it is shown. */
public abstract class Profile {
    private final Type type;
    private long count;
    private long nulls;

    Profile(Type type) {
        this.type = type;
    }

    static Profile of(Type declared) {
        Type type = declared.nonNull();
        if (type instanceof TensorType tensor) {
            return new NumberProfile(tensor);
        } else if (type instanceof ListType list) {
            return new ListProfile(list, list.element());
        } else if (type instanceof MapType map) {
            return new MapProfile(map);
        } else if (type instanceof StructType struct) {
            return new StructProfile(struct);
        } else if (type instanceof CategoryType category && !category.isOpen()) {
            return new CategoryProfile(category);
        } else if (type instanceof CategoryType || type == PlainType.TEXT || type == PlainType.BINARY) {
            return new BytesProfile(type);
        } else if (type instanceof TimeType || type instanceof DecimalType || type == PlainType.ZONED) {
            return new RangeProfile(type);
        }
        return new Profile(type) {
            @Override
            void addValues(Data values) {}
        };
    }

    /** The type of the values, which is never a nullable one. */
    public final Type type() {
        return type;
    }

    /** The values that were not null. */
    public final long count() {
        return count;
    }

    /** The nulls, apart from those under a null. */
    public final long nulls() {
        return nulls;
    }

    /** How often each label or string came, or nothing if they were not counted. */
    public Map<String, Long> labels() {
        return Map.of();
    }

    /** Takes more rows into account. */
    public final void add(Data rows) {
        Data values = rows instanceof NullableData nullable ? withoutNulls(nullable) : rows;
        nulls += rows.rows() - values.rows();
        count += values.rows();
        if (values.rows() > 0) {
            addValues(values);
        }
    }

    private static Data withoutNulls(NullableData rows) {
        int nullCount = rows.nullCount();
        if (nullCount == 0) {
            return rows.values();
        }
        int[] present = new int[rows.rows() - nullCount];
        for (int row = 0, found = 0; found < present.length; row++) {
            present[found] = row;
            found += rows.isPresent(row) ? 1 : 0;
        }
        return rows.values().take(present);
    }

    /** Takes one or more values, of which none is null. */
    abstract void addValues(Data values);
}

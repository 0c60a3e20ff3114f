package dev.sheaf.spark;

import static dev.sheaf.internal.output.Settings.CHUNK_BYTES;
import static dev.sheaf.internal.output.Settings.CHUNK_ROWS;

import dev.sheaf.internal.bind.Binding;
import dev.sheaf.internal.store.Storing;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.ListBuilder;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableBuilder;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import dev.sheaf.memory.Utf8;
import dev.sheaf.spi.Layout;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StringType;

/** Copies Spark's rows into a stored chunk, so that the core binds them as it binds a file's. For one thread. */
final class Gatherer {
    private enum Kind {
        BOOLEAN,
        BYTE,
        SHORT,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        DECIMAL,
        TEXT,
        BINARY,
        ARRAY,
        MAP,
        STRUCT,
        NOTHING
    }

    private final StructBuilder chunk;
    private final Node[] columns;
    private boolean nullElements;

    Gatherer(org.apache.spark.sql.types.StructType schema) {
        chunk = (StructBuilder) layout(schema).builder(false);
        columns = fields(schema, chunk);
    }

    /** The Arrow schema of the chunks. */
    static Schema schemaOf(org.apache.spark.sql.types.StructType schema) {
        // In the form for Parquet, a tensor that may be null is plain lists with its shape in the metadata.
        return Storing.of(SheafTypes.GATHERED.of(schema), Layout.NESTED, true).schema();
    }

    /** Whether rows that are not cut by a count of the user's make a whole chunk. */
    static boolean isFull(StructBuilder rows) {
        return rows.rows() >= CHUNK_ROWS || rows.bytes() >= CHUNK_BYTES;
    }

    void add(InternalRow row) {
        addFields(columns, row, chunk);
    }

    int rows() {
        return chunk.rows();
    }

    /** A null tensor is small here, but has its full size once it is bound. */
    boolean isFull(Binding next) {
        return isFull(chunk) || chunk.rows() >= next.mostRows();
    }

    /** Whether an array in these rows holds a null. */
    boolean hasNullElements() {
        return nullElements;
    }

    /** The rows so far, in buffers that are used again after {@link #clear}. */
    StructData view() {
        return chunk.view(Lease.FOREVER);
    }

    void clear() {
        chunk.truncate(0);
        nullElements = false;
    }

    private static Kind kindOf(DataType type) {
        if (type instanceof ArrayType) {
            return Kind.ARRAY;
        } else if (type instanceof org.apache.spark.sql.types.MapType) {
            return Kind.MAP;
        } else if (type instanceof org.apache.spark.sql.types.StructType) {
            return Kind.STRUCT;
        } else if (type instanceof org.apache.spark.sql.types.DecimalType) {
            return Kind.DECIMAL;
        } else if (type instanceof StringType) {
            return Kind.TEXT;
        }
        return switch (type.typeName()) {
            case "boolean" -> Kind.BOOLEAN;
            case "byte" -> Kind.BYTE;
            case "short" -> Kind.SHORT;
            case "integer", "date" -> Kind.INT;
            case "float" -> Kind.FLOAT;
            case "double" -> Kind.DOUBLE;
            case "binary" -> Kind.BINARY;
            case "void" -> Kind.NOTHING;
            // Times too; any other type has been refused by now.
            default -> Kind.LONG;
        };
    }

    private static Data layout(DataType type) {
        return switch (kindOf(type)) {
            case ARRAY -> ListData.empty(nullable(((ArrayType) type).elementType()));
            case MAP -> ListData.empty(layout(entryOf(type)));
            case STRUCT ->
                new StructData(
                        0,
                        Arrays.stream(((org.apache.spark.sql.types.StructType) type).fields())
                                .map(field -> nullable(field.dataType()))
                                .toList());
            case TEXT, BINARY -> Utf8.empty();
            case DECIMAL -> FlatData.allocate(0, 16);
            case NOTHING -> FlatData.allocate(0, 0);
            default -> FlatData.allocate(0, type.defaultSize());
        };
    }

    private static Data nullable(DataType type) {
        return new NullableData(null, layout(SheafTypes.plain(type)));
    }

    /** A map's entries as a struct. */
    static org.apache.spark.sql.types.StructType entryOf(DataType type) {
        var map = (org.apache.spark.sql.types.MapType) type;
        return new org.apache.spark.sql.types.StructType()
                .add("key", map.keyType())
                .add("value", map.valueType());
    }

    private Node[] fields(org.apache.spark.sql.types.StructType struct, DataBuilder out) {
        Node[] fields = new Node[struct.size()];
        Arrays.setAll(fields, i -> new Node(struct.fields()[i].dataType(), ((StructBuilder) out).child(i)));
        return fields;
    }

    private static void addFields(Node[] fields, InternalRow row, StructBuilder out) {
        for (int i = 0; i < fields.length; i++) {
            fields[i].add(row, i);
        }
        out.endRow();
    }

    /** One class for every type, so that the call for each element of an array is a direct one. */
    private final class Node {
        private final DataType type;
        private final Kind kind;
        private final NullableBuilder out;
        private final Node[] children;

        Node(DataType declared, DataBuilder builder) {
            type = SheafTypes.plain(declared);
            kind = kindOf(type);
            out = (NullableBuilder) builder;
            children = switch (kind) {
                case ARRAY -> new Node[] {new Node(((ArrayType) type).elementType(), list().child())};
                case MAP -> fields(entryOf(type), list().child());
                case STRUCT -> fields((org.apache.spark.sql.types.StructType) type, out.values());
                default -> new Node[0];
            };
        }

        private FlatBuilder flat() {
            return (FlatBuilder) out.values();
        }

        private ListBuilder list() {
            return (ListBuilder) out.values();
        }

        /** Returns whether there was a value. */
        boolean add(SpecializedGetters in, int at) {
            if (in.isNullAt(at)) {
                out.addBlank(1);
                return false;
            }
            switch (kind) {
                case BOOLEAN -> flat().addByte((byte) (in.getBoolean(at) ? 1 : 0));
                case BYTE -> flat().addByte(in.getByte(at));
                case SHORT -> flat().addShort(in.getShort(at));
                case INT -> flat().addInt(in.getInt(at));
                case LONG -> flat().addLong(in.getLong(at));
                case FLOAT -> flat().addInt(Float.floatToRawIntBits(in.getFloat(at)));
                case DOUBLE -> flat().addLong(Double.doubleToRawLongBits(in.getDouble(at)));
                case DECIMAL -> addDecimal(in, at);
                case TEXT -> Utf8.addBytes(list(), in.getUTF8String(at).getBytes());
                case BINARY -> Utf8.addBytes(list(), in.getBinary(at));
                case ARRAY -> addArray(in.getArray(at));
                case MAP -> addMap(in.getMap(at));
                case STRUCT -> addFields(children, in.getStruct(at, children.length), (StructBuilder) out.values());
                case NOTHING -> flat().addBlank(1);
            }
            out.endRow();
            return true;
        }

        private void addDecimal(SpecializedGetters in, int at) {
            var decimal = (org.apache.spark.sql.types.DecimalType) type;
            BigInteger unscaled = in.getDecimal(at, decimal.precision(), decimal.scale())
                    .toJavaBigDecimal()
                    .setScale(decimal.scale(), RoundingMode.UNNECESSARY)
                    .unscaledValue();
            int place = flat().claim(1);
            Bytes.putLong(flat().buffer(), place, unscaled.longValue());
            Bytes.putLong(flat().buffer(), place + 8, unscaled.shiftRight(64).longValue());
            flat().advance(1);
        }

        private void addArray(ArrayData array) {
            Node element = children[0];
            boolean whole = true;
            for (int i = 0, length = array.numElements(); i < length; i++) {
                whole &= element.add(array, i);
            }
            nullElements |= !whole;
            list().endRow();
        }

        private void addMap(MapData map) {
            ArrayData keys = map.keyArray();
            ArrayData values = map.valueArray();
            for (int i = 0; i < map.numElements(); i++) {
                children[0].add(keys, i);
                children[1].add(values, i);
                ((StructBuilder) list().child()).endRow();
            }
            list().endRow();
        }
    }
}

package dev.sheaf.column;

import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.BinaryAdapter;
import dev.sheaf.adapter.BoxAdapter;
import dev.sheaf.adapter.DecimalAdapter;
import dev.sheaf.adapter.LabelAdapter;
import dev.sheaf.adapter.ListAdapter;
import dev.sheaf.adapter.MapAdapter;
import dev.sheaf.adapter.NullableAdapter;
import dev.sheaf.adapter.TextAdapter;
import dev.sheaf.adapter.TimeAdapter;
import dev.sheaf.adapter.UuidAdapter;
import dev.sheaf.adapter.ZonedAdapter;
import dev.sheaf.annotations.DType;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.Element;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.ListType;
import dev.sheaf.type.MapType;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.StructType;
import dev.sheaf.type.TensorType;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.Type;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The adapter for a type where no record names the Java class. */
final class Untyped {
    private Untyped() {}

    static Adapter<?> adapter(Type type) {
        if (type instanceof TensorType tensor) {
            return tensor.rank() == 0 ? new BoxAdapter<>(element(tensor.dtype()), tensor) : TensorAdapter.of(tensor);
        } else if (type instanceof NullableType nullable) {
            return new NullableAdapter<>(nullable, adapter(nullable.value()), null);
        } else if (type instanceof ListType list) {
            return ListAdapter.of(adapter(list.element()));
        } else if (type instanceof MapType map) {
            return MapAdapter.entries(adapter(map.key()), adapter(map.value()));
        } else if (type instanceof StructType struct) {
            return StructColumn.mapping(struct);
        } else if (type instanceof CategoryType category) {
            return category.isOpen() ? new TextAdapter(category) : LabelAdapter.of(category);
        } else if (type instanceof DecimalType decimal) {
            return new DecimalAdapter(decimal);
        } else if (type instanceof TimeType time) {
            return switch (time.kind()) {
                case INSTANT -> TimeAdapter.instant(time);
                case DATE_TIME -> TimeAdapter.dateTime(time);
                case DATE -> TimeAdapter.date(time);
                case TIME -> TimeAdapter.time(time);
                case DURATION -> TimeAdapter.duration(time);
            };
        }
        return switch ((PlainType) type) {
            case TEXT -> TextAdapter.PLAIN;
            case BINARY -> new BinaryAdapter();
            case UUID -> new UuidAdapter();
            case ZONED -> new ZonedAdapter();
            case NOTHING -> new Nothing();
        };
    }

    static Element<?, ?> element(DType dtype) {
        return switch (dtype) {
            case BOOL -> Element.BOOLEAN;
            case INT8, UINT8 -> Element.BYTE;
            case INT16, UINT16 -> Element.SHORT;
            case INT32, UINT32 -> Element.INT;
            case INT64, UINT64 -> Element.LONG;
            case FLOAT16 -> Element.HALF;
            case FLOAT32 -> Element.FLOAT;
            case FLOAT64 -> Element.DOUBLE;
        };
    }

    /** Writes a value whose class nothing has checked yet. */
    @SuppressWarnings("unchecked") // A wrong class is caught and reported.
    static void write(Adapter<?> adapter, @Nullable Object value, DataBuilder out) {
        try {
            ((Adapter<Object>) adapter).write(value, out);
        } catch (ClassCastException e) {
            throw new BadValueException("expected " + adapter.type() + ", found " + Printing.value(value), e);
        }
    }

    private record Nothing() implements Adapter<@Nullable Object> {
        @Override
        public Type type() {
            return PlainType.NOTHING;
        }

        @Override
        public void write(@Nullable Object value, DataBuilder out) {
            throw new BadValueException("expected null, found " + Printing.value(value));
        }

        @Override
        @SuppressWarnings("NullAway") // The adapter's type argument is nullable.
        public @Nullable Object read(Data in, int row) {
            return null;
        }
    }
}

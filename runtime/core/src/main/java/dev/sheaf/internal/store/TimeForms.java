package dev.sheaf.internal.store;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.TimeType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** Stores times as counts of their unit. */
final class TimeForms {
    private TimeForms() {}

    static Form time(String name, boolean nullable, TimeType type) {
        TimeUnit unit = switch (type.digits()) {
            case 0 -> TimeUnit.SECOND;
            case 3 -> TimeUnit.MILLISECOND;
            case 6 -> TimeUnit.MICROSECOND;
            default -> TimeUnit.NANOSECOND;
        };
        boolean narrow = type.kind() == TimeType.Kind.DATE || (type.kind() == TimeType.Kind.TIME && type.digits() <= 3);
        ArrowType stored = switch (type.kind()) {
            case INSTANT -> new ArrowType.Timestamp(unit, Objects.requireNonNullElse(type.zone(), "UTC"));
            case DATE_TIME -> new ArrowType.Timestamp(unit, null);
            case DATE -> new ArrowType.Date(DateUnit.DAY);
            case TIME -> new ArrowType.Time(unit, narrow ? 32 : 64);
            case DURATION -> new ArrowType.Duration(unit);
        };
        return new Form(
                Fields.of(name, nullable, stored),
                (rows, context) -> counts(type, (FlatData) rows, narrow ? 4 : 8),
                Check.of((values, row) -> count(type, values, row)));
    }

    static Form zoned(String name, boolean nullable, boolean nullableParts) {
        TimeType type = TimeType.of(TimeType.Kind.INSTANT);
        Form instant = time("instant", nullableParts, type);
        Field zone = Fields.of("zone", nullableParts, ArrowType.Utf8.INSTANCE);
        Field field = Fields.of(name, nullable, ArrowType.Struct.INSTANCE, instant.field(), zone);
        Form.Lowering lowering = (rows, context) -> {
            StructData parts = (StructData) rows;
            return new StructData(rows.rows(), List.of(instant.lower(parts.child(0), context), parts.child(1)));
        };
        Check check = Check.member(0, null, Objects.requireNonNull(instant.check()));
        return new Form(Fields.with(field, Fields.SHEAF_TYPE, "zoned"), lowering, check);
    }

    private static FlatData counts(TimeType type, FlatData times, int width) {
        FlatData counts = FlatData.allocate(times.rows(), width);
        for (int row = 0; row < times.rows(); row++) {
            long count = count(type, times.values(), row);
            if (width == 4) {
                Bytes.putInt(counts.values(), row * 4, (int) count);
            } else {
                Bytes.putLong(counts.values(), row * 8, count);
            }
        }
        return counts;
    }

    private static long count(TimeType type, ByteBuffer times, int row) {
        int at = row * TimeType.WIDTH;
        return type.stored(Bytes.getLong(times, at), Bytes.getInt(times, at + 8));
    }
}

package dev.sheaf.internal.bind;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TimeType;
import dev.sheaf.type.TimeType.Kind;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.jspecify.annotations.Nullable;

/** Reads dates, times, timestamps and durations in any unit, as seconds and nanoseconds. */
final class TimeBinder implements Binder {
    static final int SECONDS_A_DAY = 86_400;

    private static final long LEAST_SECOND = LocalDateTime.MIN.plusDays(1).toEpochSecond(ZoneOffset.UTC);
    private static final long MOST_SECOND = LocalDateTime.MAX.minusDays(1).toEpochSecond(ZoneOffset.UTC);

    private final Kind wanted;
    private final int digits;
    private final boolean countsDays;

    private TimeBinder(Kind wanted, TimeType stored) {
        this.wanted = wanted;
        this.digits = stored.digits();
        this.countsDays = stored.kind() == Kind.DATE && digits == 0;
    }

    /** What a field holds, if it is a time. A date in milliseconds has 3 digits. */
    static @Nullable TimeType typeOf(Stored stored) {
        ArrowType type = stored.type();
        if (type instanceof ArrowType.Timestamp timestamp) {
            String zone = timestamp.getTimezone();
            return zone == null || zone.isEmpty()
                    ? new TimeType(Kind.DATE_TIME, digits(timestamp.getUnit()), null)
                    : new TimeType(Kind.INSTANT, digits(timestamp.getUnit()), zone);
        }
        if (type instanceof ArrowType.Date date) {
            return new TimeType(Kind.DATE, date.getUnit() == DateUnit.DAY ? 0 : 3, null);
        }
        if (type instanceof ArrowType.Time time) {
            return new TimeType(Kind.TIME, digits(time.getUnit()), null);
        }
        return type instanceof ArrowType.Duration span
                ? new TimeType(Kind.DURATION, digits(span.getUnit()), null)
                : null;
    }

    private static int digits(TimeUnit unit) {
        return switch (unit) {
            case SECOND -> 0;
            case MILLISECOND -> 3;
            case MICROSECOND -> 6;
            case NANOSECOND -> 9;
        };
    }

    static Binder plan(TimeType wanted, Stored field) {
        TimeType stored = typeOf(field);
        if (stored == null) {
            throw Mismatch.unrelated();
        }
        if (stored.kind() != wanted.kind() && !(isOnCalendar(stored) && isOnCalendar(wanted))) {
            throw new Mismatch(
                    switch (stored.kind()) {
                        case INSTANT -> "the file's values have a time zone, so declare it as Instant or ZonedDateTime";
                        case DATE_TIME -> "the file's values have no time zone, so declare it as LocalDateTime";
                        case DATE -> "declare it as LocalDate";
                        case TIME -> "declare it as LocalTime";
                        case DURATION -> "declare it as Duration";
                    });
        }
        return new TimeBinder(wanted.kind(), stored);
    }

    private static boolean isOnCalendar(TimeType type) {
        return type.kind() == Kind.DATE || type.kind() == Kind.DATE_TIME;
    }

    @Override
    public Data bind(Data values, @Nullable ByteBuffer live) {
        FlatData stored = Blanks.flat(values, live);
        ByteBuffer in = stored.values();
        FlatData times = FlatData.allocate(stored.rows(), TimeType.WIDTH);
        ByteBuffer out = times.values();
        int nanosATick = (int) Math.pow(10, 9 - digits);
        long ticksASecond = 1_000_000_000 / nanosATick;
        for (int row = 0; row < stored.rows(); row++) {
            long ticks = stored.width() == 4 ? Bytes.getInt(in, row * 4) : Bytes.getLong(in, row * 8);
            long seconds = seconds(ticks);
            int nanos = countsDays ? 0 : (int) (ticks - seconds * ticksASecond) * nanosATick;
            check(row, seconds, nanos);
            Bytes.putLong(out, row * TimeType.WIDTH, seconds);
            Bytes.putInt(out, row * TimeType.WIDTH + 8, nanos);
        }
        return times;
    }

    /** Each divisor is a constant, which the JIT turns into a multiplication. */
    private long seconds(long ticks) {
        return switch (digits) {
            case 9 -> Math.floorDiv(ticks, 1_000_000_000L);
            case 6 -> Math.floorDiv(ticks, 1_000_000L);
            case 3 -> Math.floorDiv(ticks, 1000L);
            default -> countsDays ? ticks * SECONDS_A_DAY : ticks;
        };
    }

    private void check(int row, long seconds, int nanos) {
        if (wanted == Kind.TIME && (seconds < 0 || seconds >= SECONDS_A_DAY)) {
            throw new Fault(row, "expected a time of day, found " + seconds + " s after midnight; mend the file");
        }
        if (wanted != Kind.DURATION && (seconds < LEAST_SECOND || seconds > MOST_SECOND)) {
            throw new Fault(
                    row,
                    "expected a year that java.time holds, found " + seconds
                            + " s after 1970; check the file's time unit");
        }
        if (wanted == Kind.DATE && (nanos != 0 || seconds % SECONDS_A_DAY != 0)) {
            throw new Fault(
                    row,
                    "expected a date with no time of day, found "
                            + LocalDateTime.ofEpochSecond(seconds, nanos, ZoneOffset.UTC)
                            + "; declare it as LocalDateTime");
        }
    }
}

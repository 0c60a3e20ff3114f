package dev.sheaf.type;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatData;
import org.jspecify.annotations.Nullable;

/**
 * A point or span of time. An immutable value, safe in any thread. In memory each is 64-bit seconds (since 1970, or
 * since midnight) and then 32-bit nanoseconds from 0 to 999,999,999, so that a file in any unit fits.
 *
 * @param digits the decimal places of a second that a file keeps: 0, 3, 6 or 9
 * @param zone for an instant, the time zone that a file names
 */
public record TimeType(Kind kind, int digits, @Nullable String zone) implements Type {
    /** The bytes of one row in memory. */
    public static final int WIDTH = 12;

    /** What the seconds count. An immutable value, safe in any thread. */
    public enum Kind {
        INSTANT,
        DATE_TIME,
        DATE,
        TIME,
        DURATION
    }

    /** The form in which a record's component is stored: nanoseconds, in UTC. */
    public static TimeType of(Kind kind) {
        return new TimeType(kind, kind == Kind.DATE ? 0 : 9, kind == Kind.INSTANT ? "UTC" : null);
    }

    /** The number that a file holds for a value: days for a date, else ticks. Throws if it would not be exact. */
    public long stored(long seconds, int nanos) {
        try {
            if (kind == Kind.DATE) {
                return Math.toIntExact(Math.floorDiv(seconds, 86_400));
            }
            int ticksPerSecond = digits == 9 ? 1_000_000_000 : digits == 6 ? 1_000_000 : digits == 3 ? 1000 : 1;
            int tick = 1_000_000_000 / ticksPerSecond;
            if (nanos % tick != 0) {
                throw new ArithmeticException();
            }
            // Borrowing a second keeps the lowest tick count from overflowing on the way.
            int borrowed = seconds < 0 ? 1 : 0;
            return Math.addExact(
                    Math.multiplyExact(seconds + borrowed, (long) ticksPerSecond),
                    nanos / tick - (long) borrowed * ticksPerSecond);
        } catch (ArithmeticException e) {
            String range = kind == Kind.DATE
                    ? "32-bit days"
                    : "64 bits at " + digits + " decimal places of a second (at 9: 292 years, or from 1677 to 2262)";
            throw new BadValueException("expected a " + this + " that fits " + range + ", found " + seconds + " s and "
                    + nanos + " ns; store it as a String or a number");
        }
    }

    @Override
    public Data empty() {
        return FlatData.allocate(0, WIDTH);
    }

    @Override
    public String toString() {
        return switch (kind) {
            case INSTANT -> "timestamp";
            case DATE_TIME -> "local timestamp";
            case DATE -> "date";
            case TIME -> "time";
            case DURATION -> "duration";
        };
    }
}

package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.TimeType;
import java.nio.ByteBuffer;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A {@code java.time} value that is seconds and nanoseconds. */
public record TimeAdapter<T>(TimeType type, ToLongFunction<T> seconds, ToIntFunction<T> nanos, Maker<T> maker)
        implements Adapter<T> {
    /** Makes the value. */
    public interface Maker<T> {
        T make(long seconds, int nanos);
    }

    public static TimeAdapter<Instant> instant(TimeType type) {
        return new TimeAdapter<>(type, Instant::getEpochSecond, Instant::getNano, Instant::ofEpochSecond);
    }

    public static TimeAdapter<LocalDateTime> dateTime(TimeType type) {
        return new TimeAdapter<>(
                type,
                value -> value.toEpochSecond(ZoneOffset.UTC),
                LocalDateTime::getNano,
                (seconds, nanos) -> LocalDateTime.ofEpochSecond(seconds, nanos, ZoneOffset.UTC));
    }

    public static TimeAdapter<LocalDate> date(TimeType type) {
        return new TimeAdapter<>(
                type,
                value -> value.toEpochDay() * 86_400,
                value -> 0,
                (seconds, nanos) -> LocalDate.ofEpochDay(Math.floorDiv(seconds, 86_400)));
    }

    public static TimeAdapter<LocalTime> time(TimeType type) {
        return new TimeAdapter<>(
                type,
                LocalTime::toSecondOfDay,
                LocalTime::getNano,
                (seconds, nanos) -> LocalTime.ofSecondOfDay(seconds).withNano(nanos));
    }

    public static TimeAdapter<Duration> duration(TimeType type) {
        return new TimeAdapter<>(type, Duration::getSeconds, Duration::getNano, Duration::ofSeconds);
    }

    @Override
    public void write(@Nullable T value, DataBuilder out) {
        T time = Adapter.require(value);
        long whole = seconds.applyAsLong(time);
        int part = nanos.applyAsInt(time);
        type.stored(whole, part); // Refuses now what a file could not hold later.
        FlatBuilder flat = (FlatBuilder) out;
        int at = flat.claim(1);
        Bytes.putLong(flat.buffer(), at, whole);
        Bytes.putInt(flat.buffer(), at + 8, part);
        flat.advance(1);
    }

    @Override
    public T read(Data in, int row) {
        ByteBuffer bytes = ((FlatData) in).values();
        try {
            return maker.make(
                    Bytes.getLong(bytes, row * TimeType.WIDTH), Bytes.getInt(bytes, row * TimeType.WIDTH + 8));
        } catch (DateTimeException e) {
            throw new BadValueException("expected a " + type + " that java.time holds, found: " + e.getMessage(), e);
        }
    }
}

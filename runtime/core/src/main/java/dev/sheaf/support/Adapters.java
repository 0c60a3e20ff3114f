package dev.sheaf.support;

import dev.sheaf.Codec;
import dev.sheaf.adapter.Adapter;
import dev.sheaf.adapter.ArrayAdapter;
import dev.sheaf.adapter.BinaryAdapter;
import dev.sheaf.adapter.CodeAdapter;
import dev.sheaf.adapter.ConvertedAdapter;
import dev.sheaf.adapter.DecimalAdapter;
import dev.sheaf.adapter.EnumAdapter;
import dev.sheaf.adapter.LabelAdapter;
import dev.sheaf.adapter.ListAdapter;
import dev.sheaf.adapter.MapAdapter;
import dev.sheaf.adapter.NullableAdapter;
import dev.sheaf.adapter.OptionalAdapter;
import dev.sheaf.adapter.RequiredAdapter;
import dev.sheaf.adapter.TextAdapter;
import dev.sheaf.adapter.TimeAdapter;
import dev.sheaf.adapter.UuidAdapter;
import dev.sheaf.adapter.ZonedAdapter;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.DecimalType;
import dev.sheaf.type.NullableType;
import dev.sheaf.type.TimeType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One factory for each kind of component but {@link Numbers}. Each says which column a batch's accessor gives. */
public final class Adapters {
    private static final DateTimeFormatter YEAR_MONTH = DateTimeFormatter.ofPattern("uuuu-MM", Locale.ROOT);

    private Adapters() {}

    /** {@code StringColumn}. */
    public static Adapter<String> string() {
        return TextAdapter.PLAIN;
    }

    /** An open category: {@code LabelColumn}. */
    public static Adapter<String> openCategory() {
        return new TextAdapter(CategoryType.OPEN);
    }

    /** A closed category of strings: {@code CategoryColumn<String>}. */
    public static Adapter<String> category(boolean ordered, String... labels) {
        return LabelAdapter.of(new CategoryType(List.of(labels), ordered));
    }

    /**
     * A closed category of codes: {@code CategoryColumn<String>}. An {@code int} goes through {@link
     * CodeAdapter#writeCode} and {@link dev.sheaf.adapter.RowView#readInt}.
     */
    public static CodeAdapter codes(boolean ordered, String... labels) {
        return new CodeAdapter(LabelAdapter.of(new CategoryType(List.of(labels), ordered)));
    }

    /** {@code CategoryColumn<E>}. */
    public static <E extends Enum<E>> Adapter<E> enumeration(boolean ordered, E[] constants) {
        return EnumAdapter.of(constants, ordered);
    }

    /** A nested record: its batch. */
    public static <R> Adapter<R> record(Codec<R, ?> codec) {
        return codec.mapping();
    }

    /** {@code RaggedColumn} of the element's column. */
    public static <E extends @Nullable Object> Adapter<List<E>> list(Adapter<E> element) {
        return ListAdapter.of(element);
    }

    /** An array of objects: {@code RaggedColumn} of the element's column. */
    public static <E extends @Nullable Object> Adapter<E[]> array(Adapter<E> element, IntFunction<E[]> allocate) {
        return new ArrayAdapter<>(ListAdapter.of(element), allocate);
    }

    /** {@code RaggedColumn<StructColumn>}, with the columns {@code key} and {@code value}. */
    public static <K, V extends @Nullable Object> Adapter<Map<K, V>> map(Adapter<K> key, Adapter<V> value) {
        return new MapAdapter<>(MapAdapter.entries(key, value));
    }

    /** {@code Masked} of the value's column, except that string, label, category and object columns stay as they are. */
    public static <V> Adapter<@Nullable V> nullable(Adapter<V> value) {
        return NullableAdapter.of(value);
    }

    /** As {@link #nullable(Adapter)}. */
    public static <V> Adapter<Optional<V>> optional(Adapter<V> value) {
        return new OptionalAdapter<>(NullableAdapter.of(value));
    }

    /**
     * As {@link #nullable(Adapter)}, for a box, string or category with a value that stands for null. Primitives use {@link
     * Numbers#withMissing} instead.
     */
    @SuppressWarnings("NullAway") // With a missing value it never reads null.
    public static <V> Adapter<V> nullable(Adapter<V> value, V missing) {
        String text = missing instanceof Enum<?> constant ? constant.name() : missing.toString();
        return new NullableAdapter<>(new NullableType(value.type(), text), value, missing);
    }

    /** As {@link #nullable(Adapter, Object)}, for a component that may not be null itself. */
    public static <V> Adapter<V> missing(Adapter<V> value, V missing) {
        return new RequiredAdapter<>(nullable(value, missing));
    }

    /** Like all that follow, it gives an {@code ObjectColumn} of its Java type. */
    public static Adapter<byte[]> binary() {
        return new BinaryAdapter();
    }

    public static Adapter<UUID> uuid() {
        return new UuidAdapter();
    }

    public static Adapter<BigDecimal> decimal(int precision, int scale) {
        return new DecimalAdapter(new DecimalType(precision, scale));
    }

    public static Adapter<Instant> instant() {
        return TimeAdapter.instant(TimeType.of(TimeType.Kind.INSTANT));
    }

    public static Adapter<LocalDateTime> localDateTime() {
        return TimeAdapter.dateTime(TimeType.of(TimeType.Kind.DATE_TIME));
    }

    public static Adapter<LocalDate> localDate() {
        return TimeAdapter.date(TimeType.of(TimeType.Kind.DATE));
    }

    public static Adapter<LocalTime> localTime() {
        return TimeAdapter.time(TimeType.of(TimeType.Kind.TIME));
    }

    public static Adapter<Duration> duration() {
        return TimeAdapter.duration(TimeType.of(TimeType.Kind.DURATION));
    }

    public static Adapter<ZonedDateTime> zonedDateTime() {
        return new ZonedAdapter();
    }

    public static Adapter<OffsetDateTime> offsetDateTime() {
        return new ConvertedAdapter<>(
                "OffsetDateTime", zonedDateTime(), OffsetDateTime::toZonedDateTime, ZonedDateTime::toOffsetDateTime);
    }

    public static Adapter<Year> year() {
        return new ConvertedAdapter<>("Year", Numbers.INT32.scalar(), Year::getValue, Year::of);
    }

    public static Adapter<YearMonth> yearMonth() {
        return new ConvertedAdapter<>("YearMonth", string(), YEAR_MONTH::format, YearMonth::parse);
    }

    public static Adapter<MonthDay> monthDay() {
        return isoText("MonthDay", MonthDay::parse);
    }

    public static Adapter<OffsetTime> offsetTime() {
        return isoText("OffsetTime", OffsetTime::parse);
    }

    public static Adapter<Period> period() {
        return isoText("Period", Period::parse);
    }

    public static Adapter<ZoneId> zoneId() {
        return isoText("ZoneId", ZoneId::of);
    }

    public static Adapter<ZoneOffset> zoneOffset() {
        return isoText("ZoneOffset", ZoneOffset::of);
    }

    private static <V> Adapter<V> isoText(String name, Function<String, V> parse) {
        return new ConvertedAdapter<>(name, string(), Object::toString, parse);
    }
}

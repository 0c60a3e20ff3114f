package dev.sheaf.tests.reading;

import static dev.sheaf.tests.reading.Reads.all;
import static dev.sheaf.tests.reading.Reads.form;
import static dev.sheaf.tests.reading.Reads.refused;
import static dev.sheaf.tests.reading.Reads.show;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sheaf.ReadOptions;
import dev.sheaf.annotations.ArrowColumn;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Decimal;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.annotations.Unit;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Numbers, nulls, text, times and units, from files that pyarrow wrote. */
@Tag("python")
class ConversionsTest {
    @ArrowRecord
    record Whole(int x) {}

    @ArrowRecord
    record Boxed(Long x) {}

    record Filled(@ArrowColumn(missing = "-1") int x) {}

    @ArrowRecord
    record Signed(byte x) {}

    @ArrowRecord
    record Real(double x) {}

    record Money(@Decimal(precision = 40, scale = 1) BigDecimal x) {}

    record Coins(@Decimal(precision = 9, scale = 2) BigDecimal x) {}

    @ArrowRecord
    record Words(String x) {}

    record Nothing(
            @Nullable Inner x,
            @Ragged int[] empty,
            @ArrowColumn(optional = true) @Nullable String later,
            @ArrowColumn(optional = true, missing = "NaN") float weight) {}

    record Inner(
            int small,
            Level level,
            String name,
            @Tensor(shape = 2) int[] pair,
            long needed) {}

    record Hidden(@Nullable Inner x, @Ragged int @Nullable [] outside) {}

    record Box(@Ragged int[] size) {}

    record Deep(@Ragged List<Box> boxes) {}

    record Image(byte[] bytes, @Nullable String path) {}

    record Entry(String key, int value) {}

    record Entries(@Ragged List<Entry> counts) {}

    record Others(
            @ArrowColumn(name = "native") UUID id,
            UUID spelled,
            Map<String, Integer> counts,
            Map<String, Short> pairs,
            Image image) {}

    @ArrowRecord
    record Times(ZonedDateTime zoned, LocalDateTime local, Duration span, LocalDate day, LocalTime clock) {}

    @ArrowRecord
    record Guessed(LocalDateTime zoned, Instant local) {}

    @ArrowRecord
    record Day(LocalDate x) {}

    record Metres(@Unit("m") Float x) {}

    record WholeMetres(@Unit("m") Integer x) {}

    record Kelvin(@Unit("K") @Tensor(shape = 2) double @Nullable [] x) {}

    @Test
    void nanIsNullInAnIntegerColumnFromPandas() {
        Path path = form("pandas_integers");
        assertEquals("[1, null, 3]", show(ConversionsTest_BoxedArrow.open(path), Boxed::x));
        assertEquals("[1, -1, 3]", show(ConversionsTest_FilledArrow.open(path), Filled::x));
        assertEquals("[1.0, NaN, 3.0]", show(ConversionsTest_RealArrow.open(path), Real::x));
        refused(BadValueException.class, () -> all(ConversionsTest_WholeArrow.open(path)), "row 1", "NaN", "@Nullable");
    }

    @Test
    void anUnsignedByteNeverTurnsNegative() {
        assertEquals("[1, 2, 200]", show(ConversionsTest_WholeArrow.open(form("bytes")), Whole::x));
        refused(
                BadValueException.class,
                () -> all(ConversionsTest_SignedArrow.open(form("bytes"))),
                "row 2",
                "200",
                "dtype = UINT8");
    }

    @Test
    void decimalsConvertWhereTheValueSurvives() {
        Path path = form("decimals");
        assertEquals("[2.0, -7.5, 0.1]", show(ConversionsTest_MoneyArrow.open(path), Money::x));
        assertEquals("[2.00, -7.50, 0.10]", show(ConversionsTest_CoinsArrow.open(path), Coins::x));
        assertEquals("[1.0, 2.0, 200.0]", show(ConversionsTest_MoneyArrow.open(form("bytes")), Money::x));
        assertEquals(
                "[2.0, -7.5, 0.1]",
                show(ConversionsTest_RealArrow.open(path, ReadOptions.defaults().roundFloats()), Real::x));
        refused(
                BadValueException.class,
                () -> all(ConversionsTest_RealArrow.open(path)),
                "row 2",
                "0.10",
                "roundFloats");
        refused(
                BadValueException.class,
                () -> all(ConversionsTest_WholeArrow.open(path)),
                "row 1",
                "-7.50",
                "BigDecimal");
    }

    @Test
    void binaryIsTextWhereItIsValid() {
        try (var data = ConversionsTest_WordsArrow.open(form("legacy_text"))) {
            assertEquals("é", data.get(1).x());
            refused(BadValueException.class, () -> data.get(2), "row 2", "UTF-8", "byte[]");
        }
    }

    @Test
    void theNullTypeAndAbsentColumnsFitAnything() {
        assertEquals(
                "[[null, [], null, NaN], [null, [], null, NaN]]",
                show(ConversionsTest_NothingArrow.open(form("nulls")), row ->
                        new Object[] {row.x(), row.empty(), row.later(), row.weight()}));
        refused(
                BadValueException.class,
                () -> all(ConversionsTest_WholeArrow.open(form("nulls"))),
                "row 0",
                "found null");
    }

    @Test
    void valuesThatNoRowShowsAreNeverJudged() {
        assertEquals(
                "[[1, LOW, ok, [1, 2], 1], null, [3, HIGH, fine, [5, 6], 3]]",
                show(
                        ConversionsTest_HiddenArrow.open(form("hidden")),
                        row -> row.x() == null
                                ? null
                                : new Object[] {
                                    row.x().small(),
                                    row.x().level(),
                                    row.x().name(),
                                    row.x().pair(),
                                    row.x().needed()
                                }));
        assertEquals("[[1], null, [3]]", show(ConversionsTest_HiddenArrow.open(form("hidden")), Hidden::outside));
    }

    @Test
    void aDeepValueHasItsWholePath() {
        BadValueException error =
                refused(BadValueException.class, () -> all(ConversionsTest_DeepArrow.open(form("deep"))), "deep.arrow");
        assertEquals("Boxes[1].size[2]", error.column());
        assertEquals(2, error.row());
    }

    @Test
    void uuidsMapsAndImagesHaveSeveralForms() {
        Others row = all(ConversionsTest_OthersArrow.open(form("others"))).get(0);
        UUID id = UUID.fromString("00112233-4455-6677-8899-aabbccddeeff");
        assertEquals(
                List.of(id, id, Map.of("a", 1, "b", 2), Map.of("c", (short) 3)),
                List.of(row.id(), row.spelled(), row.counts(), row.pairs()));
        assertEquals(
                List.of(new Entry("a", 1), new Entry("b", 2)),
                all(ConversionsTest_EntriesArrow.open(form("others"))).get(0).counts());
        assertArrayEquals(new byte[] {(byte) 0x89, 'P', 'N', 'G'}, row.image().bytes());
    }

    @ParameterizedTest
    @CsvSource({"s, 1000000000", "ms, 1000000", "us, 1000", "ns, 1"})
    void everyTimeUnitIsExact(String unit, long tick) {
        Times expected = new Times(
                Instant.EPOCH.minusNanos(tick).atZone(ZoneId.of("Asia/Tokyo")),
                LocalDateTime.of(1970, 1, 1, 0, 0).minusNanos(tick),
                Duration.ofNanos(-tick),
                LocalDate.of(1969, 7, 20),
                LocalTime.of(0, 1).plusNanos(tick));
        assertEquals(List.of(expected), all(ConversionsTest_TimesArrow.open(form("times_" + unit))));
    }

    @Test
    void noZoneIsGuessedAndNoTimeDropped() {
        refused(
                SchemaException.class,
                () -> ConversionsTest_GuessedArrow.open(form("times_s")),
                "have a time zone",
                "have no time zone");
        refused(
                BadValueException.class,
                () -> all(ConversionsTest_DayArrow.open(form("midnights"))),
                "row 1",
                "2024-03-01T00:00:01");
    }

    @Test
    void unitsConvert() {
        assertEquals("[1.0, null, 2.5]", show(ConversionsTest_MetresArrow.open(form("centimetres")), Metres::x));
        assertEquals(
                "[3000000, null, 0]", show(ConversionsTest_WholeMetresArrow.open(form("millimetres")), WholeMetres::x));
        assertEquals(
                "[[273.15, 373.15], null, [0.0, 273.15]]",
                show(ConversionsTest_KelvinArrow.open(form("celsius")), Kelvin::x));
        refused(
                BadValueException.class,
                () -> all(ConversionsTest_WholeMetresArrow.open(form("centimetres"))),
                "row 2",
                "250",
                "2.5");
        refused(SchemaException.class, () -> ConversionsTest_MetresArrow.open(form("seconds")), "'s'", "'m'");
    }

    @Test
    void aUnitOnOneSideAloneChangesNothing() {
        assertEquals("[1.0, 2.0, 200.0]", show(ConversionsTest_MetresArrow.open(form("bytes")), Metres::x));
        assertEquals("[100, null, 250]", show(ConversionsTest_BoxedArrow.open(form("centimetres")), Boxed::x));
    }
}

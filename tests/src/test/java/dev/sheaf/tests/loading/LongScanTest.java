package dev.sheaf.tests.loading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.WriteOptions;
import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.BadValueException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scans long enough to be read ahead on another thread, against a plain list. */
class LongScanTest {
    private static final int ROWS = 30_000;
    private static final Set<Long> BAD_MONTHS = Set.of(0L, 20_000L, 20_001L, 29_999L);
    private static final Set<Long> BAD_PARTS = Set.of(7L, 20_002L, 25_000L);
    private static final Queue<Thread> MAKERS = new ConcurrentLinkedQueue<>();

    @TempDir
    static Path folder;

    private static Path file;
    private static List<Loose> rows;

    record LoosePart(long id, @Ragged long[] ids) {}

    record Loose(
            long id,
            String month,
            LoosePart part,
            Integer count,
            Boolean flag,
            Character letter,
            @Nullable String text,
            @Ragged int @Nullable [] tokens,
            @Tensor(shape = 24) float[] dense,
            @Nullable LocalDate day) {}

    record Part(long id, @Ragged long[] ids) {
        Part {
            MAKERS.add(Thread.currentThread());
            if (BAD_PARTS.contains(id)) {
                throw new IllegalArgumentException("not this one");
            }
        }
    }

    @ArrowRecord
    record Strict(
            long id,
            YearMonth month,
            Part part,
            @Tensor(shape = 24) float[] dense) {}

    @BeforeAll
    static void write() {
        Random random = new Random(5);
        rows = new ArrayList<>();
        for (long id = 0; id < ROWS; id++) {
            float[] dense = new float[24];
            dense[random.nextInt(24)] = random.nextFloat();
            // A few rows are larger than a block.
            int tokens = id % 9_000 == 8_999 ? 100_000 : random.nextInt(20);
            rows.add(new Loose(
                    id,
                    BAD_MONTHS.contains(id) ? "May" : "2020-05",
                    new LoosePart(id, random.longs(random.nextInt(4)).toArray()),
                    maybe(random, random.nextInt()),
                    maybe(random, random.nextBoolean()),
                    maybe(random, (char) random.nextInt()),
                    maybe(random, "é".repeat(random.nextInt(3)) + id),
                    maybe(random, random.ints(tokens).toArray()),
                    dense,
                    maybe(random, LocalDate.ofEpochDay(id))));
        }
        file = folder.resolve("rows.arrow");
        LongScanTest_LooseArrow.write(file, rows, WriteOptions.defaults().rowsPerBatch(7_001));
    }

    private static <T> T maybe(Random random, T value) {
        return random.nextInt(5) == 0 ? null : value;
    }

    private static String show(Loose row) {
        return Arrays.deepToString(new Object[] {
            row.id,
            row.month,
            row.part.id,
            row.part.ids,
            row.count,
            row.flag,
            row.letter,
            row.text,
            row.tokens,
            row.dense,
            row.day
        });
    }

    private static void assertSame(Stream<Loose> found, List<Loose> expected) {
        assertThat(found.map(LongScanTest::show).toList())
                .isEqualTo(expected.stream().map(LongScanTest::show).toList());
    }

    @Test
    void givesEveryRowInOrder() {
        try (var data = LongScanTest_LooseArrow.open(file)) {
            assertSame(data.stream(), rows);
            assertSame(data.slice(333, 29_001).stream().parallel(), rows.subList(333, 29_001));
            assertSame(data.batch(5, 9_500).toList().stream(), rows.subList(5, 9_500));
        }
    }

    @Test
    void splitsAfterItHasReadAhead() {
        try (var data = LongScanTest_LooseArrow.open(file)) {
            var rest = data.spliterator();
            List<Loose> found = new ArrayList<>();
            while (found.size() < 12_345) {
                rest.tryAdvance(found::add);
            }
            rest.trySplit().forEachRemaining(found::add);
            rest.forEachRemaining(found::add);
            assertSame(found.stream(), rows);
        }
    }

    @Test
    void goesOnInAnInterruptedThread() {
        try (var data = LongScanTest_LooseArrow.open(file)) {
            Thread.currentThread().interrupt();
            List<Loose> found = data.stream().toList();
            assertThat(Thread.interrupted()).isTrue();
            assertSame(found.stream(), rows);
        }
    }

    @Test
    void refusesEachBadRowAtItsTurnAndRunsEachConstructorOnceOnTheCallersThread() {
        try (var data = LongScanTest_StrictArrow.open(file)) {
            Iterator<Strict> scan = data.iterator();
            int made = 0;
            for (Loose row : rows) {
                if (BAD_MONTHS.contains(row.id) || BAD_PARTS.contains(row.id)) {
                    assertThatThrownBy(scan::next)
                            .isInstanceOf(BadValueException.class)
                            .hasMessageContainingAll("row " + row.id, BAD_PARTS.contains(row.id) ? "part" : "month");
                } else {
                    Part part = scan.next().part;
                    assertThat(part.id).isEqualTo(row.id);
                    assertThat(part.ids).isEqualTo(row.part.ids);
                }
                made += BAD_MONTHS.contains(row.id) ? 0 : 1;
            }
            assertThat(MAKERS).hasSize(made);
            assertThat(Set.copyOf(MAKERS)).containsExactly(Thread.currentThread());
        }
    }
}

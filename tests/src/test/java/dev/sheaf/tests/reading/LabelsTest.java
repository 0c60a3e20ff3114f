package dev.sheaf.tests.reading;

import static dev.sheaf.tests.reading.Reads.all;
import static dev.sheaf.tests.reading.Reads.form;
import static dev.sheaf.tests.reading.Reads.refused;
import static dev.sheaf.tests.reading.Reads.show;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.sheaf.annotations.ArrowRecord;
import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Ragged;
import dev.sheaf.errors.BadValueException;
import dev.sheaf.errors.SchemaException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Categories from dictionaries, strings and ClassLabel. */
@Tag("python")
class LabelsTest {
    record Boxes(@Categorical List<Level> kind, @Ragged List<Integer> size) {}

    record Span(@Nullable Level kind) {}

    record Labels(
            @Nullable Level one,
            @Categorical List<String> many,
            Boxes boxes,
            @Ragged List<Span> spans) {}

    @ArrowRecord
    record Raw(int one) {}

    @ArrowRecord
    record Closed(@Nullable Level x) {}

    record Open(@Categorical @Nullable String x) {}

    @ArrowRecord
    record Code(Integer x) {}

    record Digits(@Categorical(values = {"1", "15"}) String x) {}

    @Test
    void classLabelsReadByNameAtAnyDepth() {
        Boxes boxes = new Boxes(List.of(Level.LOW, Level.HIGH), List.of(5, 6));
        List<Labels> expected = List.of(
                new Labels(Level.LOW, List.of("high", "low"), boxes, List.of(new Span(Level.HIGH))),
                new Labels(null, List.of(), boxes, List.of()),
                new Labels(Level.HIGH, List.of("low"), boxes, List.of(new Span(Level.LOW), new Span(null))));
        try (var data = LabelsTest_LabelsArrow.open(form("labels"))) {
            assertEquals(expected, data.stream().toList());
            assertEquals(List.of("high", "junk", "low"), data.vocabulary("boxes.kind"));
            refused(SchemaException.class, () -> data.vocabulary("boxes.size"), "no labels");
        }
    }

    @Test
    void aDictionaryMayHoldNullsAndUnknownEntries() {
        assertEquals("[LOW, HIGH, null]", show(LabelsTest_ClosedArrow.open(form("dictionary")), Closed::x));
        assertEquals("[low, HIGH, null]", show(LabelsTest_OpenArrow.open(form("dictionary")), Open::x));
        try (var data = LabelsTest_OpenArrow.open(form("replaced"))) {
            assertEquals(List.of("low", "high", "medium"), data.vocabulary("x"));
        }
    }

    @Test
    void anIntegerReadsTheRawCodeWhileItHasOneMeaning() {
        assertEquals("[2, -1, 0]", show(LabelsTest_RawArrow.open(form("labels")), Raw::one));
        assertEquals("[3, 0, null]", show(LabelsTest_CodeArrow.open(form("dictionary")), Code::x));
        refused(
                BadValueException.class,
                () -> all(LabelsTest_CodeArrow.open(form("replaced"))),
                "row 2",
                "dictionary changes");
    }

    @Test
    void aBareIntegerIsNoLabel() {
        refused(SchemaException.class, () -> LabelsTest_ClosedArrow.open(form("bytes")), "no labels");
    }

    @Test
    void marksThatCarryMeaningCount() {
        refused(
                BadValueException.class,
                () -> all(LabelsTest_ClosedArrow.open(form("signed_labels"))),
                "row 1",
                "'low-'");
        refused(BadValueException.class, () -> all(LabelsTest_DigitsArrow.open(form("near_labels"))), "row 2", "'1.5'");
    }
}

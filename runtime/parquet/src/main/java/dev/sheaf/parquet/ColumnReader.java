package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.spi.Selection;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/** Reads one column chunk, some rows at a time. Pages and rows may end anywhere in each other. */
final class ColumnReader {
    /** The most memory that is set aside on the footer's word alone. */
    private static final int MOST_RESERVED = 16 << 20;

    private static final RunReader NO_LEVELS = new RunReader(new Cursor(Bytes.allocate(0)), 0);

    /** The levels of some rows, and the values that are not null. */
    record Chunk(Nesting nesting, Data values) {}

    private final Node.Leaf leaf;
    private final Pages pages;
    private final @Nullable Values values;
    private final Budget budget;
    private boolean dictionaryAllowed = true;
    private long rowsLeft;

    /** The entries of the pages that were not started yet. An entry is a value, a null or an empty list. */
    private long entriesAhead;

    private int entriesInPage;
    private RunReader repetitions = NO_LEVELS;
    private RunReader definitions = NO_LEVELS;
    private int repetitionRun;
    private int definitionRun;
    private int rowsWanted;

    /** The page's values are looked at only once one is needed, since a page of nulls may have no bytes for them. */
    private @Nullable Runnable startValues;

    /** With {@code levelsOnly}, the values are left alone.  */
    ColumnReader(Node.Leaf leaf, Pages pages, long rows, long entries, boolean levelsOnly, Budget budget) {
        this.leaf = leaf;
        this.pages = pages;
        this.rowsLeft = rows;
        this.entriesAhead = entries;
        this.budget = budget;
        Element column = leaf.element();
        if (levelsOnly) {
            values = null;
        } else if (column.thrift.type == Type.BYTE_ARRAY) {
            values = new ByteArrayValues(column, budget);
        } else {
            values = new FixedValues(column, budget);
        }
    }

    Chunk read(int rows) {
        Nesting nesting = new Nesting(leaf.levels(), rows, budget);
        if (values != null) {
            values.startChunk(expectedValues(rows));
        }
        rowsWanted = rows;
        boolean flat = leaf.levels().depth() == 0;
        // A list may go on in the next page, so only the start of another row shows that it has ended.
        while (!(flat && rowsWanted == 0) && (entriesInPage > 0 || nextPage())) {
            readValues(readLevels(nesting));
            if (entriesInPage > 0) {
                break;
            }
        }
        rowsLeft -= rows;
        if (rowsWanted > 0 || (rowsLeft == 0 && entriesInPage + entriesAhead > 0)) {
            throw Fault.damaged("the column has " + (rowsWanted > 0 ? "fewer" : "more") + " rows than its row group");
        }
        if (rowsLeft == 0) {
            pages.release();
        }
        nesting.finish();
        return new Chunk(
                nesting,
                values == null ? Selection.skipped(0) : Conversions.toArrow(values.finishChunk(), leaf, budget));
    }

    /** Exact for lists of one length. Others get a margin, so that their buffer seldom has to grow. */
    private int expectedValues(int rows) {
        long entries = entriesAhead + entriesInPage;
        double share = (double) entries / rowsLeft * rows;
        double expected = Math.min(entries % rowsLeft == 0 ? share : share * 1.1, (double) entries);
        return Math.min((int) expected, MOST_RESERVED / Math.max(leaf.element().width(), 1));
    }

    /** Reads up to the end of the page or the start of an unwanted row, and returns how many values it passed. */
    private int readLevels(Nesting nesting) {
        int defined = leaf.levels().defined();
        if (defined == 1 && leaf.levels().depth() == 0) {
            int count = Math.min(entriesInPage, rowsWanted);
            entriesInPage -= count;
            rowsWanted -= count;
            return nesting.addOptional(definitions, count);
        }
        int present = 0;
        while (entriesInPage > 0) {
            if (repetitionRun == 0) {
                repetitionRun = repetitions.nextRun();
            }
            if (definitionRun == 0) {
                definitionRun = definitions.nextRun();
            }
            int count = Math.min(Math.min(repetitionRun, definitionRun), entriesInPage);
            if (repetitions.value() == 0) {
                if (rowsWanted == 0) {
                    break;
                }
                count = Math.min(count, rowsWanted);
                rowsWanted -= count;
            }
            nesting.add(repetitions.value(), definitions.value(), count);
            present += definitions.value() == defined ? count : 0;
            repetitionRun -= count;
            definitionRun -= count;
            entriesInPage -= count;
        }
        return present;
    }

    private void readValues(int count) {
        if (values != null && count > 0) {
            if (startValues != null) {
                startValues.run();
                startValues = null;
            }
            values.read(count);
        }
    }

    private boolean nextPage() {
        while (entriesInPage == 0 && entriesAhead > 0) {
            PageHeader header = pages.next();
            switch (header.type) {
                case DICTIONARY_PAGE -> readDictionary(required(header.dictionary_page_header));
                case DATA_PAGE -> startPage(required(header.data_page_header));
                case DATA_PAGE_V2 -> startPage(required(header.data_page_header_v2));
                default -> {}
            }
        }
        return entriesInPage > 0;
    }

    private static <T> T required(@Nullable T details) {
        if (details == null) {
            throw Fault.damaged("a page header lacks the details of its type");
        }
        return details;
    }

    private void readDictionary(DictionaryPageHeader header) {
        if (!dictionaryAllowed) {
            throw Fault.damaged("a dictionary page is not the first page of its column");
        }
        if (header.num_values < 0
                || (header.encoding != Encoding.PLAIN && header.encoding != Encoding.PLAIN_DICTIONARY)) {
            throw Fault.damaged("a dictionary claims " + header.num_values + " entries in " + header.encoding);
        }
        dictionaryAllowed = false;
        if (values != null) {
            values.setDictionary(pages.decompress(pages.body()), header.num_values);
        }
    }

    private void startPage(DataPageHeader header) {
        if (countEntries(header.num_values)) {
            Cursor page = pages.decompress(pages.body());
            repetitions =
                    levels(page, header.repetition_level_encoding, leaf.levels().depth());
            definitions =
                    levels(page, header.definition_level_encoding, leaf.levels().defined());
            deferValues(header.encoding, () -> page);
        }
    }

    private void startPage(DataPageHeaderV2 header) {
        if (countEntries(header.num_values)) {
            Cursor body = pages.body();
            repetitions = runs(
                    body.take(header.repetition_levels_byte_length),
                    leaf.levels().depth());
            definitions = runs(
                    body.take(header.definition_levels_byte_length),
                    leaf.levels().defined());
            deferValues(header.encoding, () -> header.is_compressed ? pages.decompress(body) : body);
        }
    }

    private boolean countEntries(int entries) {
        if (entries < 0 || entries > entriesAhead) {
            throw Fault.damaged("a page claims " + entries + " values, and its column has " + entriesAhead + " left");
        }
        dictionaryAllowed = false;
        entriesAhead -= entries;
        entriesInPage = entries;
        repetitionRun = 0;
        definitionRun = 0;
        return entries > 0;
    }

    private void deferValues(Encoding encoding, Supplier<Cursor> page) {
        int entries = entriesInPage;
        startValues = () -> Objects.requireNonNull(values).startPage(encoding, page.get(), entries);
    }

    private RunReader levels(Cursor page, Encoding encoding, int greatest) {
        if (greatest == 0) {
            return NO_LEVELS;
        }
        return switch (encoding) {
            case RLE -> runs(page.takeSized(), greatest);
            case BIT_PACKED -> RunReader.highBitFirst(page, Levels.bitsFor(greatest), entriesInPage);
            default -> throw Fault.damaged("the encoding " + encoding + " does not apply to levels");
        };
    }

    private static RunReader runs(Cursor levels, int greatest) {
        return new RunReader(levels, Levels.bitsFor(greatest));
    }
}

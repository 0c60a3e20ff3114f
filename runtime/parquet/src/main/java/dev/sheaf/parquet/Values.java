package dev.sheaf.parquet;

import dev.sheaf.memory.Data;
import org.apache.parquet.format.Encoding;

/** Decodes the values of one column's pages, with no gaps for nulls, into new heap buffers. */
interface Values {
    /** Copies a dictionary page. */
    void setDictionary(Cursor page, int entries);

    /** Turns to a page that holds at most so many values. */
    void startPage(Encoding encoding, Cursor page, int mostValues);

    /** Starts a chunk in new buffers. The size is a guess. */
    void startChunk(int expectedValues);

    /** Adds the page's next values to the chunk. */
    void read(int count);

    Data finishChunk();

    static Fault unfit(Encoding encoding, Element column) {
        return Fault.damaged("the encoding " + encoding + " does not apply to " + column.thrift.type);
    }
}

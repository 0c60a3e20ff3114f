package dev.sheaf.internal.ipc;

import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Selection;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.LongFunction;

/** Decodes one record batch, window by window, for one thread. */
final class Chunks implements Iterator<StructData> {
    private final Body body;
    private final List<StoredArray> columns;
    private final int[] windows;
    private final LongFunction<Dictionary> dictionaries;
    private final Selection selection;
    private int done;
    private long row;

    Chunks(Layout layout, Body body, int[] windows, LongFunction<Dictionary> dictionaries, Selection selection) {
        this.body = body;
        this.selection = selection;
        this.columns = StoredArray.ofBatch(layout.children(), body);
        this.windows = windows;
        this.dictionaries = dictionaries;
    }

    @Override
    public boolean hasNext() {
        return done < windows.length;
    }

    @Override
    public StructData next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        try {
            Decoder decoder = new Decoder(new Budget(), dictionaries, false);
            StructData chunk = decoder.struct(columns, row, windows[done], selection);
            row += windows[done++];
            if (!hasNext()) {
                body.close();
            }
            return chunk;
        } catch (RuntimeException e) {
            body.close();
            throw e;
        }
    }
}

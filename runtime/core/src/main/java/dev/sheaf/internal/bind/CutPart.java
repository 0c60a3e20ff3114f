package dev.sheaf.internal.bind;

import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Selection;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;

/** A part whose chunks are cut down to a number of rows. */
record CutPart(Part whole, int mostRows) implements Part {
    @Override
    public int[] chunkRows() {
        return Arrays.stream(whole.chunkRows())
                .flatMap(rows -> IntStream.iterate(rows, left -> left > 0, left -> left - mostRows))
                .map(left -> Math.min(left, mostRows))
                .toArray();
    }

    @Override
    public Iterator<StructData> read(Selection selection) {
        Iterator<StructData> chunks = whole.read(selection);
        return new Iterator<>() {
            private StructData rest = new StructData(0, List.of());

            @Override
            public boolean hasNext() {
                while (rest.rows() == 0 && chunks.hasNext()) {
                    rest = chunks.next();
                }
                return rest.rows() > 0;
            }

            @Override
            public StructData next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                int rows = Math.min(rest.rows(), mostRows);
                StructData piece = (StructData) rest.slice(0, rows);
                rest = (StructData) rest.slice(rows, rest.rows());
                return piece;
            }
        };
    }
}

package dev.sheaf.internal.load;

import dev.sheaf.internal.folder.Shard;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Selection;
import dev.sheaf.spi.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.arrow.vector.types.pojo.Schema;

/** Cuts files short, so that neither inference nor reading decodes a chunk past their first rows. Stateless. */
public final class FirstRows {
    private FirstRows() {}

    /** Every shard keeps its schema, also if none of its rows are left. */
    public static List<Shard> of(List<Shard> shards, long rows) {
        List<Shard> cut = new ArrayList<>();
        long left = rows;
        for (Shard shard : shards) {
            List<Part> parts = new ArrayList<>();
            for (Part part : shard.source().parts()) {
                int[] chunks = part.chunkRows().clone();
                int kept = 0;
                for (; kept < chunks.length && left > 0; kept++) {
                    chunks[kept] = (int) Math.min(chunks[kept], left);
                    left -= chunks[kept];
                }
                if (kept > 0) {
                    parts.add(new Start(part, Arrays.copyOf(chunks, kept)));
                }
            }
            cut.add(new Shard(shard.name(), new Shortened(shard.source().schema(), parts)));
        }
        return cut;
    }

    private record Shortened(Schema schema, List<Part> parts) implements Source {}

    private record Start(Part whole, int[] chunkRows) implements Part {
        @Override
        public Iterator<StructData> read(Selection selection) {
            Iterator<StructData> chunks = whole.read(selection);
            return Arrays.stream(chunkRows)
                    .mapToObj(rows -> (StructData) chunks.next().slice(0, rows))
                    .iterator();
        }
    }
}

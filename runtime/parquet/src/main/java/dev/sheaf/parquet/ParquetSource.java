package dev.sheaf.parquet;

import dev.sheaf.spi.Input;
import dev.sheaf.spi.Part;
import dev.sheaf.spi.Source;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.parquet.format.RowGroup;

/** An open Parquet file. Each row group that has rows is a part. */
record ParquetSource(Schema schema, List<Part> parts) implements Source {
    /** Runs and compression let few bytes stand for many chunks, but not for any number. */
    private static final long FREE_CHUNKS = 1 << 14;

    private static final long FILE_BYTES_PER_CHUNK = 64;

    static Source open(Input input) {
        Footer footer = Footer.read(input);
        FileSchema schema = new FileSchema(footer, input.name());
        List<Part> parts = new ArrayList<>();
        long chunksLeft = FREE_CHUNKS + input.size() / FILE_BYTES_PER_CHUNK;
        long rows = 0;
        double stored = 0;
        for (RowGroup group : footer.metadata().row_groups) {
            if (group.num_rows < 0) {
                throw Fault.damaged("a row group claims " + group.num_rows + " rows");
            }
            if (group.num_rows == 0) {
                continue;
            }
            RowGroupPart part = new RowGroupPart(input, footer.start(), schema, group, rows);
            chunksLeft -= part.chunks() - 1;
            if (chunksLeft < 0) {
                throw Fault.limit("the footer claims more rows and values than the limit for a file of " + input.size()
                        + " bytes, which is about 64 GiB plus 65,536 times its size");
            }
            parts.add(part);
            rows += group.num_rows;
            stored += part.storedSize();
        }
        if (stored > (double) footer.start()) {
            throw Fault.damaged("the columns claim more bytes than the file's " + input.size());
        }
        // Some writers leave the total at 0, so only a shortfall shows damage.
        if (footer.metadata().num_rows > rows) {
            throw Fault.damaged(
                    "the footer claims " + footer.metadata().num_rows + " rows, but its row groups hold " + rows);
        }
        return new ParquetSource(schema.schema(), List.copyOf(parts));
    }
}

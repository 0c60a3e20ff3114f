package dev.sheaf.parquet;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.FlatData;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/** The dictionary of a column of one width. Writers use one even for token ids, so the common widths get arrays. */
final class FixedDictionary {
    private final int size;
    private final int width;
    private int[] ints = {};
    private long[] longs = {};
    private long[] found = {};
    private ByteBuffer others = Bytes.allocate(0);

    FixedDictionary(FlatData entries, Budget budget) {
        size = entries.rows();
        width = entries.width();
        budget.check(entries.bytes());
        if (width == 4) {
            ints = new int[size];
            entries.values().asIntBuffer().get(ints);
        } else if (width == 8) {
            longs = new long[size];
            found = new long[CodeReader.BATCH];
            entries.values().asLongBuffer().get(longs);
        } else {
            others = entries.values();
        }
    }

    int size() {
        return size;
    }

    /** Fills a little-endian buffer with the entries of the next codes. */
    void lookUp(CodeReader reader, int count, ByteBuffer out) {
        IntBuffer intsOut = out.asIntBuffer();
        LongBuffer longsOut = out.asLongBuffer();
        for (int done = 0; done < count; done += CodeReader.BATCH) {
            int batch = Math.min(CodeReader.BATCH, count - done);
            int[] codes = reader.next(batch);
            if (width == 4) {
                intsOut.put(done, replace(codes, batch), 0, batch);
            } else if (width == 8) {
                longsOut.put(done, find(codes, batch), 0, batch);
            } else {
                for (int i = 0; i < batch; i++) {
                    Bytes.copy(others, codes[i] * width, out, (done + i) * width, width);
                }
            }
        }
    }

    private int[] replace(int[] codes, int count) {
        for (int i = 0; i < count; i++) {
            codes[i] = ints[codes[i]];
        }
        return codes;
    }

    private long[] find(int[] codes, int count) {
        for (int i = 0; i < count; i++) {
            found[i] = longs[codes[i]];
        }
        return found;
    }
}

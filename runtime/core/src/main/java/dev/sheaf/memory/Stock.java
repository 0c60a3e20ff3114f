package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Chunks of one layout in numbered slots, turned inside out: each node has one array of buffers, so that a gather
 * finds a row's bytes in one step. The caller publishes a slot to other threads after it sets it.
 */
public final class Stock {
    final ByteBuffer[] buffers;
    final Stock[] nested;

    /** Written, and seldom, only so that the loads of {@link #touch} are not optimized away. */
    @SuppressWarnings("unused")
    private int touched;

    /** Empty slots for chunks laid out like the example. */
    public Stock(Data example, int slots) {
        List<Data> below = example.nested();
        buffers = new ByteBuffer[slots];
        nested = new Stock[below.size()];
        Arrays.setAll(nested, i -> new Stock(below.get(i), slots));
    }

    public void set(int slot, Data chunk) {
        Data plain = chunk instanceof DictionaryData coded ? coded.decode() : chunk;
        ByteBuffer own = plain.ownBuffer();
        if (own != null) {
            buffers[slot] = own;
        }
        List<Data> below = plain.nested();
        for (int i = 0; i < nested.length; i++) {
            nested[i].set(slot, below.get(i));
        }
    }

    /**
     * Loads both ends of each picked run of rows. In a large file each is a miss in the cache and in the page table, and
     * the fewer instructions lie between them, the more of them the processor waits for at once.
     */
    void touch(Picks picks, int width) {
        int[] lengths = picks.lengths();
        int sum = 0;
        if (lengths != null && width > 0) {
            sum = touchRuns(picks.slots(), picks.starts(), lengths, picks.count(), width);
        } else if (width > 0) {
            sum = touchRows(picks.slots(), picks.starts(), picks.count(), width);
        }
        if (sum == Integer.MIN_VALUE) {
            touched = sum;
        }
    }

    private int touchRows(int[] slots, int[] starts, int count, int width) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            if (buffers[slots[i]] instanceof MappedByteBuffer buffer) {
                int at = starts[i] * width;
                sum += buffer.get(at) + (width > Long.BYTES ? buffer.get(at + width - 1) : 0);
            }
        }
        return sum;
    }

    private int touchRuns(int[] slots, int[] starts, int[] lengths, int count, int width) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            if (buffers[slots[i]] instanceof MappedByteBuffer buffer && buffer.limit() > 0) {
                // An empty run may start at the limit.
                int last = Math.max(0, (starts[i] + lengths[i]) * width - 1);
                sum += buffer.get(Math.min(starts[i] * width, last)) + buffer.get(last);
            }
        }
        return sum;
    }
}

package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Chunks of one layout in numbered slots, turned inside out: each node has one array of buffers, so that a gather
 * finds a row's bytes in one step. The caller publishes a slot to other threads after it sets it.
 */
public final class Stock {
    final ByteBuffer[] buffers;
    final Stock[] nested;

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
}

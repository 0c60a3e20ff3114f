package dev.sheaf.internal.store;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DictionaryData;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.Utf8;
import java.nio.ByteBuffer;
import java.util.concurrent.ThreadLocalRandom;

/** Gives each label a code, in order of first use, through a hash table over its UTF-8 bytes. */
final class OpenVocabulary implements Form.Lowering {
    /** A stream sends a changed dictionary whole, so one that has grown past this size starts afresh. */
    private static final int MOST_BYTES_TO_RESEND = 64 << 10;

    private static final int FIRST_SLOTS = 64;

    /** Unknown to whoever picks the labels, so that they cannot be made to collide. Codes do not depend on it. */
    private final long seed = ThreadLocalRandom.current().nextLong();

    private FlatBuilder text = new FlatBuilder(1, false);
    private FlatBuilder offsets = noLabels();
    /** A label's hash in the high half and its code plus one in the low; 0 where free. At most half are taken. */
    private long[] slots = new long[FIRST_SLOTS];
    /** Replaced only when a label is added, which is how a sink knows that there is nothing new to send. */
    private ListData dictionary = Utf8.empty();

    private static FlatBuilder noLabels() {
        FlatBuilder offsets = new FlatBuilder(4, false);
        offsets.addInt(0);
        return offsets;
    }

    @Override
    public Data lower(Data rows, Form.Context context) {
        if (context.mayReplace() && dictionary.bytes() > MOST_BYTES_TO_RESEND) {
            text = new FlatBuilder(1, false);
            offsets = noLabels();
            slots = new long[FIRST_SLOTS];
            dictionary = Utf8.empty();
        }
        ListData labels = (ListData) rows;
        ByteBuffer bytes = ((FlatData) labels.child()).values();
        ByteBuffer present = context.present();
        // The code under a null stays 0, even while there is no label: polars refuses a negative one.
        FlatData codes = FlatData.allocate(rows.rows(), 4);
        for (int row = 0; row < rows.rows(); row++) {
            if (present == null || present.get(row) != 0) {
                Bytes.putInt(codes.values(), row * 4, code(bytes, labels.offset(row), labels.length(row)));
            }
        }
        if (size() > dictionary.rows()) {
            dictionary = new ListData(size(), offsets.buffer(), text.view(Lease.FOREVER));
        }
        Data coded = new DictionaryData(codes, dictionary);
        return present == null ? coded : new NullableData(present, coded);
    }

    private int size() {
        return offsets.rows() - 1;
    }

    private int code(ByteBuffer bytes, int from, int length) {
        int hash = hash(bytes, from, length);
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (; slots[slot] != 0; slot = (slot + 1) & mask) {
            int code = (int) slots[slot] - 1;
            if ((int) (slots[slot] >>> 32) == hash && matches(code, bytes, from, length)) {
                return code;
            }
        }
        int at = text.claim(length);
        text.buffer().put(at, bytes, from, length);
        text.advance(length);
        offsets.addInt(text.rows());
        slots[slot] = (long) hash << 32 | size();
        if (size() > slots.length / 2) {
            grow();
        }
        return size() - 1;
    }

    private boolean matches(int code, ByteBuffer bytes, int from, int length) {
        int start = Bytes.getInt(offsets.buffer(), code * 4);
        if (Bytes.getInt(offsets.buffer(), code * 4 + 4) - start != length) {
            return false;
        }
        for (int done = 0; done < length; done += 8) {
            if (word(text.buffer(), start + done, length - done) != word(bytes, from + done, length - done)) {
                return false;
            }
        }
        return true;
    }

    private int hash(ByteBuffer bytes, int from, int length) {
        long hash = seed + length;
        for (int done = 0; done < length; done += 8) {
            hash = fold(fold(hash, seed | 1) ^ word(bytes, from + done, length - done), 0x9e3779b97f4a7c15L);
        }
        return (int) (hash ^ (hash >>> 32));
    }

    /** Both halves of the full product, so that every bit of the input reaches every bit of the result. */
    private static long fold(long a, long b) {
        return a * b ^ Math.multiplyHigh(a, b);
    }

    /** The next eight bytes, or as many as are left. */
    private static long word(ByteBuffer bytes, int at, int left) {
        if (at <= bytes.limit() - 8) {
            long word = Bytes.getLong(bytes, at);
            return left >= 8 ? word : word & ((1L << (8 * left)) - 1);
        }
        long word = 0;
        for (int i = 0; i < left; i++) {
            word |= (bytes.get(at + i) & 0xffL) << (8 * i);
        }
        return word;
    }

    private void grow() {
        long[] larger = new long[2 * slots.length];
        int mask = larger.length - 1;
        for (long entry : slots) {
            if (entry != 0) {
                int slot = (int) (entry >>> 32) & mask;
                while (larger[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                larger[slot] = entry;
            }
        }
        slots = larger;
    }
}

package dev.sheaf.memory;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a few holders of direct buffers for their next user, since fresh ones are slow to get and to free. Safe in any
 * thread.
 *
 * @param <K> what tells which holders can stand in for each other
 */
public final class Pool<K, T> {
    private static final int MOST_ITEMS = 32;

    /** Of rows once held. The buffers grow by doubling, so they may be twice as large. */
    private static final long MOST_BYTES = 16 << 20;

    private record Idle<K, T>(K key, T item, long bytes) {}

    /** The last one used comes first. */
    private final Deque<Idle<K, T>> idle = new ArrayDeque<>();

    private long idleBytes;

    public Pool() {}

    /** An item that was given under this key, or null. */
    public synchronized @Nullable T take(K key) {
        for (Iterator<Idle<K, T>> entries = idle.iterator(); entries.hasNext(); ) {
            Idle<K, T> entry = entries.next();
            if (entry.key.equals(key)) {
                entries.remove();
                idleBytes -= entry.bytes;
                return entry.item;
            }
        }
        return null;
    }

    /** Takes an item with the most bytes that it has held. Nothing may use it or its views afterwards. */
    public synchronized void give(K key, T item, long peakBytes) {
        if (peakBytes > MOST_BYTES / 2) {
            return;
        }
        idle.addFirst(new Idle<>(key, item, peakBytes));
        idleBytes += peakBytes;
        while (idle.size() > MOST_ITEMS || idleBytes > MOST_BYTES) {
            idleBytes -= idle.removeLast().bytes;
        }
    }
}

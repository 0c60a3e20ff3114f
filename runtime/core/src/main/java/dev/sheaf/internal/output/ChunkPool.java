package dev.sheaf.internal.output;

import dev.sheaf.internal.store.Check;
import dev.sheaf.type.StructType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Keeps a few finished writers' chunks for the next, since fresh direct buffers are slow to get and to free. */
final class ChunkPool {
    private static final int MOST_CHUNKS = 32;
    /** Of rows once held. The buffers grow by doubling, so they may be twice as large. */
    private static final long MOST_BYTES = 4L * Settings.CHUNK_BYTES;

    /** The last one used comes first. */
    private static final Deque<Chunk> IDLE = new ArrayDeque<>();

    private static long idleBytes;

    private ChunkPool() {}

    static Chunk take(StructType type, @Nullable Check check) {
        Chunk idle = takeIdle(type);
        Chunk chunk = idle == null ? new Chunk(type) : idle;
        chunk.checkWith(check);
        return chunk;
    }

    private static synchronized @Nullable Chunk takeIdle(StructType type) {
        for (Iterator<Chunk> chunks = IDLE.iterator(); chunks.hasNext(); ) {
            Chunk chunk = chunks.next();
            if (chunk.type().equals(type)) {
                chunks.remove();
                idleBytes -= chunk.peakBytes();
                return chunk;
            }
        }
        return null;
    }

    /** Nothing may use the chunk or its views afterwards. */
    static synchronized void give(Chunk chunk) {
        chunk.clear();
        if (chunk.peakBytes() > MOST_BYTES / 2) {
            return;
        }
        IDLE.addFirst(chunk);
        idleBytes += chunk.peakBytes();
        while (IDLE.size() > MOST_CHUNKS || idleBytes > MOST_BYTES) {
            idleBytes -= IDLE.removeLast().peakBytes();
        }
    }
}

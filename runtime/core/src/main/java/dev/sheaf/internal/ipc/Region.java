package dev.sheaf.internal.ipc;

import dev.sheaf.internal.io.Limits;
import dev.sheaf.internal.io.Scratch;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Input;
import java.nio.ByteBuffer;

/** One buffer of a batch, as its bytes are after any decompression. For one thread. */
abstract class Region {
    final Place place;
    final long size;

    Region(Place place, long size) {
        this.place = place;
        this.size = size;
    }

    /** A run of elements of one width, which stays valid for as long as it is held. */
    final ByteBuffer read(long first, long count, int width, Budget budget) {
        if (count == 0 || width == 0) {
            return Bytes.allocate(0);
        }
        if (first < 0 || count < 0 || first > size / width - count) {
            throw place.damaged(
                    "a buffer of " + size + " bytes lacks " + count + " values of " + width + " bytes from " + first);
        }
        if (count * width > Limits.RANGE_BYTES) {
            throw place.tooLarge(count * width + " bytes", Limits.RANGE_BYTES);
        }
        return fetch(first * width, (int) count * width, budget);
    }

    abstract ByteBuffer fetch(long at, int length, Budget budget);

    /** A range of an input, as it is. */
    static Region plain(Place place, Input input, long start, long size) {
        return new Region(place, size) {
            @Override
            ByteBuffer fetch(long at, int length, Budget budget) {
                if (input instanceof Scratch) {
                    budget.spend(length, this.place);
                }
                return input.read(start + at, length);
            }
        };
    }
}

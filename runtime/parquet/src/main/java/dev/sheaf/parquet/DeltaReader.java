package dev.sheaf.parquet;

/**
 * Decodes DELTA_BINARY_PACKED as it is asked. parquet-java's decoder turns a whole page into an array of the length
 * that the page claims, which neither a page of 100 MB nor a hostile one allows.
 */
final class DeltaReader {
    private final Cursor in;
    private final int miniblocks;
    private final int perMiniblock;
    private long left;
    private boolean started;
    private long last;

    private long smallestDelta;
    private int widthAt;
    private int miniblocksLeft;
    private int leftInMiniblock;
    private int width;
    private long bit;

    DeltaReader(Cursor in) {
        this.in = in;
        long perBlock = in.readVarint();
        long parts = in.readVarint();
        left = in.readVarint();
        last = in.readZigzag();
        if (perBlock <= 0
                || perBlock > Integer.MAX_VALUE
                || parts <= 0
                || parts > perBlock
                || left < 0
                || perBlock % (parts * 8) != 0) {
            throw Fault.damaged("a delta page claims " + left + " values in blocks of " + perBlock + ", each in "
                    + parts + " parts");
        }
        miniblocks = (int) parts;
        perMiniblock = (int) (perBlock / parts);
    }

    /** A reader of the numbers at the cursor, which moves on to what follows them. */
    static DeltaReader take(Cursor in) {
        Cursor start = new Cursor(in.page);
        start.skip(in.position());
        DeltaReader skipping = new DeltaReader(in);
        for (long deltas = skipping.left - 1; deltas > 0; deltas -= skipping.perMiniblock) {
            skipping.startMiniblock(deltas);
        }
        return new DeltaReader(start);
    }

    /** The next number. For 32-bit columns, the sums wrap around as the writer's did once they are cast. */
    long next() {
        if (left-- <= 0) {
            throw Fault.damaged("a delta page has fewer values than its levels announce");
        }
        if (!started) {
            started = true;
            return last;
        }
        if (leftInMiniblock == 0) {
            startMiniblock(left + 1);
        }
        leftInMiniblock--;
        long delta = width <= 56
                ? in.bitsAt(bit) & ((1L << width) - 1)
                : (in.bitsAt(bit) & 0xffffffffL) | (in.bitsAt(bit + 32) & ((1L << (width - 32)) - 1)) << 32;
        bit += width;
        last += smallestDelta + delta;
        return last;
    }

    private void startMiniblock(long deltasLeft) {
        if (miniblocksLeft == 0) {
            smallestDelta = in.readZigzag();
            widthAt = in.skip(miniblocks);
            miniblocksLeft = miniblocks;
        }
        miniblocksLeft--;
        width = in.page.get(widthAt++) & 0xff;
        if (width > 64) {
            throw Fault.damaged("a delta page claims differences of " + width + " bits");
        }
        leftInMiniblock = perMiniblock;
        // The last miniblock of a page may lack its padding.
        long needed = (Math.min(deltasLeft, perMiniblock) * width + 7) / 8;
        bit = 8L * in.skip(Math.max(needed, Math.min((long) perMiniblock / 8 * width, in.remaining())));
    }
}

package dev.sheaf.internal.order;

/** A sequence of row numbers in which any position is reached at once. Immutable and safe in any thread. */
public interface RowOrder {
    /** The number of positions. */
    long size();

    /** The row at a position. */
    long at(long position);

    /** Replaces the first {@code count} positions by their rows. */
    default void translate(long[] positions, int count) {
        for (int i = 0; i < count; i++) {
            positions[i] = at(positions[i]);
        }
    }

    /** The rows that this order has at the positions that another lists. */
    default RowOrder pick(RowOrder positions) {
        return new Picked(this, positions);
    }

    /** Consecutive rows, which can be read without random access. */
    record Range(long first, long size) implements RowOrder {
        @Override
        public long at(long position) {
            return first + position;
        }

        @Override
        public void translate(long[] positions, int count) {
            for (int i = 0; i < count; i++) {
                positions[i] += first;
            }
        }

        @Override
        public RowOrder pick(RowOrder positions) {
            if (positions instanceof Range range) {
                return new Range(first + range.first, range.size);
            }
            return first == 0 ? positions : new Picked(this, positions);
        }
    }

    /** Rows named one by one, in an array that nobody changes. */
    record Listed(long[] rows) implements RowOrder {
        @Override
        public long size() {
            return rows.length;
        }

        @Override
        public long at(long position) {
            return rows[(int) position];
        }
    }

    /** All of {@code total} rows but a range of them. */
    record Without(long total, Range gap) implements RowOrder {
        @Override
        public long size() {
            return total - gap.size;
        }

        @Override
        public long at(long position) {
            return position < gap.first ? position : position + gap.size;
        }
    }

    /** See {@link #pick}. */
    record Picked(RowOrder rows, RowOrder positions) implements RowOrder {
        @Override
        public long size() {
            return positions.size();
        }

        @Override
        public long at(long position) {
            return rows.at(positions.at(position));
        }

        @Override
        public void translate(long[] asked, int count) {
            positions.translate(asked, count);
            rows.translate(asked, count);
        }
    }
}

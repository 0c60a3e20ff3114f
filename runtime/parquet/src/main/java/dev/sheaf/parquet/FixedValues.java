package dev.sheaf.parquet;

import dev.sheaf.memory.Bits;
import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.Lease;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/** The values of every physical type but BYTE_ARRAY. A boolean becomes a byte. */
final class FixedValues implements Values {
    private interface Decoder {
        void read(int count, ByteBuffer out, int at);
    }

    private final Element column;
    private final int width;
    private final Budget budget;
    private @Nullable FixedDictionary dictionary;
    private Decoder decoder = (count, out, at) -> {};
    private FlatBuilder chunk;

    FixedValues(Element column, Budget budget) {
        this.column = column;
        this.width = column.width();
        this.budget = budget;
        this.chunk = new FlatBuilder(width, false);
    }

    @Override
    public void setDictionary(Cursor page, int entries) {
        if (column.thrift.type != Type.BOOLEAN) {
            page = page.take((long) entries * width);
        }
        FlatData copy = budget.allocate(entries, width);
        budget.keep(copy.bytes());
        plain(page).read(entries, copy.values(), 0);
        dictionary = new FixedDictionary(copy, budget);
    }

    @Override
    public void startPage(Encoding encoding, Cursor page, int mostValues) {
        Type type = column.thrift.type;
        boolean fits = switch (encoding) {
            case RLE -> type == Type.BOOLEAN;
            case DELTA_BINARY_PACKED -> type == Type.INT32 || type == Type.INT64;
            case DELTA_BYTE_ARRAY -> type == Type.FIXED_LEN_BYTE_ARRAY;
            case BYTE_STREAM_SPLIT -> type != Type.BOOLEAN && width > 0;
            default -> true;
        };
        if (!fits) {
            throw Values.unfit(encoding, column);
        }
        decoder = switch (encoding) {
            case PLAIN -> plain(page);
            case PLAIN_DICTIONARY, RLE_DICTIONARY -> coded(page, mostValues);
            case RLE -> booleanRuns(new RunReader(page.takeSized(), 1));
            case DELTA_BINARY_PACKED -> deltas(new DeltaReader(page));
            case DELTA_BYTE_ARRAY -> prefixed(new DeltaStrings(page, true));
            case BYTE_STREAM_SPLIT -> new Streams(page, width);
            default -> throw Values.unfit(encoding, column);
        };
    }

    @Override
    public void startChunk(int expectedValues) {
        chunk = new FlatBuilder(width, false);
        budget.claim(chunk, expectedValues);
    }

    @Override
    public void read(int count) {
        if (width == 0) {
            // Values with no bytes still cost whoever reads them.
            budget.charge(8L * count);
        }
        int at = budget.claim(chunk, count);
        decoder.read(count, chunk.buffer(), at);
        chunk.advance(count);
    }

    @Override
    public Data finishChunk() {
        return chunk.view(Lease.FOREVER);
    }

    private Decoder plain(Cursor page) {
        if (column.thrift.type == Type.BOOLEAN) {
            return new PackedBooleans(page.take(page.remaining()).page);
        }
        return (count, out, at) -> out.put(at, page.page, page.skip((long) count * width), count * width);
    }

    private Decoder coded(Cursor page, int mostValues) {
        FixedDictionary entries = CodeReader.required(dictionary);
        CodeReader codes = new CodeReader(page, entries.size(), mostValues);
        return (count, out, at) -> entries.lookUp(codes, count, Bytes.slice(out, at, count * width));
    }

    private static Decoder booleanRuns(RunReader runs) {
        int[] batch = new int[CodeReader.BATCH];
        return (count, out, at) -> {
            for (int done = 0; done < count; done += batch.length) {
                int size = Math.min(batch.length, count - done);
                runs.read(batch, size);
                for (int i = 0; i < size; i++) {
                    out.put(at + done + i, (byte) (batch[i] & 1));
                }
            }
        };
    }

    private Decoder deltas(DeltaReader deltas) {
        return (count, out, at) -> {
            for (int i = 0; i < count; i++) {
                if (width == 4) {
                    Bytes.putInt(out, at + i * 4, (int) deltas.next());
                } else {
                    Bytes.putLong(out, at + i * 8, deltas.next());
                }
            }
        };
    }

    private Decoder prefixed(DeltaStrings strings) {
        return (count, out, at) -> {
            for (int i = 0; i < count; i++) {
                int length = strings.next();
                if (length != width) {
                    throw Fault.damaged("a value has " + length + " bytes, but the column's have " + width);
                }
                strings.copyTo(out, at + i * width);
            }
        };
    }

    private static final class PackedBooleans implements Decoder {
        private final ByteBuffer bitmap;
        private int first;

        PackedBooleans(ByteBuffer bitmap) {
            this.bitmap = bitmap;
        }

        @Override
        public void read(int count, ByteBuffer out, int at) {
            out.put(at, Bits.unpack(bitmap, first, count), 0, count);
            first += count;
        }
    }

    /** BYTE_STREAM_SPLIT: the first byte of every value, then the second of every value, and so on. */
    private static final class Streams implements Decoder {
        private final ByteBuffer streams;
        private final int width;
        private final int length;
        private int first;

        Streams(Cursor page, int width) {
            if (page.remaining() % width != 0) {
                throw Fault.damaged("a page of " + page.remaining() + " bytes cannot be " + width + " equal streams");
            }
            this.width = width;
            this.length = page.remaining() / width;
            this.streams = page.take(page.remaining()).page;
        }

        @Override
        public void read(int count, ByteBuffer out, int at) {
            Objects.checkFromIndexSize(first, count, length);
            for (int stream = 0; stream < width; stream++) {
                int from = stream * length + first;
                for (int i = 0; i < count; i++) {
                    out.put(at + i * width + stream, streams.get(from + i));
                }
            }
            first += count;
        }
    }
}

package dev.sheaf.memory;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Arrow's dictionary encoding: a 32-bit code for each row, which is a row of the dictionary. Only stored chunks have
 * it. A code under a null is -1 or in range. Copies of it hold the decoded values.
 */
public final class DictionaryData extends Data {
    private final FlatData codes;
    private final Data dictionary;

    /** Chunks that share a dictionary pass the same object, so that work on it is done once. */
    public DictionaryData(FlatData codes, Data dictionary) {
        super(codes.rows, codes.lease());
        this.codes = codes;
        this.dictionary = dictionary;
    }

    public FlatData codes() {
        return codes;
    }

    public Data dictionary() {
        return dictionary;
    }

    /** Each row's value. */
    public Data decode() {
        int[] picked = new int[rows];
        codes.values().asIntBuffer().get(0, picked);
        return dictionary.take(picked);
    }

    @Override
    public DataBuilder builder(boolean direct) {
        return dictionary.builder(direct);
    }

    @Override
    public long bytes(int from, int to) {
        return codes.bytes(from, to);
    }

    @Override
    public DictionaryData relocate(UnaryOperator<ByteBuffer> move) {
        return new DictionaryData(codes.relocate(move), dictionary);
    }

    @Override
    DictionaryData cut(int from, int to) {
        return new DictionaryData(codes.cut(from, to), dictionary);
    }

    @Override
    @Nullable
    ByteBuffer ownBuffer() {
        return dictionary.ownBuffer();
    }

    @Override
    List<Data> nested() {
        return dictionary.nested();
    }
}

package dev.sheaf.parquet;

import java.io.InputStream;
import java.nio.ByteBuffer;
import shaded.parquet.org.apache.thrift.TBase;
import shaded.parquet.org.apache.thrift.TException;
import shaded.parquet.org.apache.thrift.protocol.TCompactProtocol;
import shaded.parquet.org.apache.thrift.protocol.TList;
import shaded.parquet.org.apache.thrift.protocol.TMap;
import shaded.parquet.org.apache.thrift.protocol.TStruct;
import shaded.parquet.org.apache.thrift.transport.TIOStreamTransport;
import shaded.parquet.org.apache.thrift.transport.TTransportException;

/**
 * Reads parquet-java's structures from untrusted bytes. Its own entry points allocate whatever a length claims, up to
 * 100 MB elements, and some versions recurse without end.
 */
final class Thrift extends TCompactProtocol {
    private static final int DEEPEST = 32;
    private static final int BYTES_PER_OBJECT = 128;

    private final ByteBuffer in;
    private final Budget budget;
    private int depth;

    private Thrift(ByteBuffer in, Budget budget) throws TTransportException {
        super(new Transport(in, budget), in.remaining(), in.remaining());
        this.in = in;
        this.budget = budget;
    }

    /** Fills a structure from the buffer's position, and moves the position past it. */
    static <T extends TBase<?, ?>> T read(T structure, ByteBuffer in, String what) {
        try {
            structure.read(new Thrift(in, new Budget(what)));
            return structure;
        } catch (Fault fault) {
            throw fault;
        } catch (TException | RuntimeException e) {
            throw Fault.damaged(what + " is damaged", e);
        }
    }

    private void enter(int elements) throws TException {
        if (++depth > DEEPEST) {
            throw new TException("it nests more than " + DEEPEST + " deep");
        }
        if (elements > in.remaining()) {
            throw new TException("it claims " + elements + " elements in " + in.remaining() + " bytes");
        }
        budget.charge(BYTES_PER_OBJECT + 32L * elements);
    }

    @Override
    public TStruct readStructBegin() throws TException {
        enter(0);
        return super.readStructBegin();
    }

    @Override
    public void readStructEnd() throws TException {
        depth--;
        super.readStructEnd();
    }

    /** Sets begin here too. */
    @Override
    public TList readListBegin() throws TException {
        TList list = super.readListBegin();
        enter(list.size);
        return list;
    }

    @Override
    public void readListEnd() {
        depth--;
    }

    @Override
    public void readSetEnd() {
        depth--;
    }

    @Override
    public TMap readMapBegin() throws TException {
        TMap map = super.readMapBegin();
        enter(map.size);
        return map;
    }

    @Override
    public void readMapEnd() {
        depth--;
    }

    /** It extends a concrete class because the abstract methods differ between the versions of parquet-java. */
    private static final class Transport extends TIOStreamTransport {
        private final ByteBuffer in;
        private final Budget budget;

        Transport(ByteBuffer in, Budget budget) throws TTransportException {
            super(InputStream.nullInputStream());
            this.in = in;
            this.budget = budget;
        }

        @Override
        public int read(byte[] into, int at, int length) throws TTransportException {
            checkReadBytesAvailable(length);
            if (length == 1) {
                into[at] = in.get();
            } else {
                budget.charge(32 + 2L * length);
                in.get(into, at, length);
            }
            return length;
        }

        @Override
        public void checkReadBytesAvailable(long length) throws TTransportException {
            if (length > in.remaining()) {
                throw new TTransportException("it needs " + length + " more bytes, and has " + in.remaining());
            }
        }
    }
}

package dev.sheaf.samples.benchmarks;

import dev.sheaf.samples.clicks.Click;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.ListVector;
import org.apache.arrow.vector.complex.StructVector;

/** Arrow Java's documented calls for the 26 lists of a click. */
final class ListsVectors implements Vectors<Rows.Lists> {
    private final BigIntVector id;
    private final StructVector struct;
    private final ListVector[] lists;

    ListsVectors(VectorSchemaRoot root) {
        id = (BigIntVector) root.getVector("id");
        struct = (StructVector) root.getVector("ids");
        lists = struct.getChildrenFromFields().toArray(new ListVector[0]);
    }

    @Override
    public void set(int row, Rows.Lists record) {
        Click.Ids ids = record.ids();
        id.setSafe(row, record.id());
        struct.setIndexDefined(row);
        set(0, row, ids.c1());
        set(1, row, ids.c2());
        set(2, row, ids.c3());
        set(3, row, ids.c4());
        set(4, row, ids.c5());
        set(5, row, ids.c6());
        set(6, row, ids.c7());
        set(7, row, ids.c8());
        set(8, row, ids.c9());
        set(9, row, ids.c10());
        set(10, row, ids.c11());
        set(11, row, ids.c12());
        set(12, row, ids.c13());
        set(13, row, ids.c14());
        set(14, row, ids.c15());
        set(15, row, ids.c16());
        set(16, row, ids.c17());
        set(17, row, ids.c18());
        set(18, row, ids.c19());
        set(19, row, ids.c20());
        set(20, row, ids.c21());
        set(21, row, ids.c22());
        set(22, row, ids.c23());
        set(23, row, ids.c24());
        set(24, row, ids.c25());
        set(25, row, ids.c26());
    }

    @Override
    public Rows.Lists get(int row) {
        return new Rows.Lists(
                id.get(row),
                new Click.Ids(
                        get(0, row),
                        get(1, row),
                        get(2, row),
                        get(3, row),
                        get(4, row),
                        get(5, row),
                        get(6, row),
                        get(7, row),
                        get(8, row),
                        get(9, row),
                        get(10, row),
                        get(11, row),
                        get(12, row),
                        get(13, row),
                        get(14, row),
                        get(15, row),
                        get(16, row),
                        get(17, row),
                        get(18, row),
                        get(19, row),
                        get(20, row),
                        get(21, row),
                        get(22, row),
                        get(23, row),
                        get(24, row),
                        get(25, row)));
    }

    private void set(int key, int row, long[] ids) {
        int start = lists[key].startNewValue(row);
        BigIntVector values = (BigIntVector) lists[key].getDataVector();
        for (int i = 0; i < ids.length; i++) {
            values.setSafe(start + i, ids[i]);
        }
        lists[key].endValue(row, ids.length);
    }

    private long[] get(int key, int row) {
        int start = lists[key].getElementStartIndex(row);
        long[] ids = new long[lists[key].getElementEndIndex(row) - start];
        BigIntVector values = (BigIntVector) lists[key].getDataVector();
        for (int i = 0; i < ids.length; i++) {
            ids[i] = values.get(start + i);
        }
        return ids;
    }
}

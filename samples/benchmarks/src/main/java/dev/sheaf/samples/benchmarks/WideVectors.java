package dev.sheaf.samples.benchmarks;

import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float4Vector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.jspecify.annotations.Nullable;

/** Arrow Java's documented calls for {@link Wide}. */
final class WideVectors implements Vectors<Wide> {
    private final FieldVector[] vectors;

    WideVectors(VectorSchemaRoot root) {
        vectors = root.getFieldVectors().toArray(new FieldVector[0]);
    }

    @Override
    public void set(int row, Wide wide) {
        ((BigIntVector) vectors[0]).setSafe(row, wide.id());
        set(1, row, wide.i0());
        set(2, row, wide.l1());
        set(3, row, wide.f2());
        set(4, row, wide.d3());
        set(5, row, wide.b4());
        set(6, row, wide.i5());
        set(7, row, wide.l6());
        set(8, row, wide.f7());
        set(9, row, wide.d8());
        set(10, row, wide.b9());
        set(11, row, wide.i10());
        set(12, row, wide.l11());
        set(13, row, wide.f12());
        set(14, row, wide.d13());
        set(15, row, wide.b14());
        set(16, row, wide.i15());
        set(17, row, wide.l16());
        set(18, row, wide.f17());
        set(19, row, wide.d18());
        set(20, row, wide.b19());
        set(21, row, wide.i20());
        set(22, row, wide.l21());
        set(23, row, wide.f22());
        set(24, row, wide.d23());
        set(25, row, wide.b24());
        set(26, row, wide.i25());
        set(27, row, wide.l26());
        set(28, row, wide.f27());
        set(29, row, wide.d28());
        set(30, row, wide.b29());
        set(31, row, wide.i30());
        set(32, row, wide.l31());
        set(33, row, wide.f32());
        set(34, row, wide.d33());
        set(35, row, wide.b34());
        set(36, row, wide.i35());
        set(37, row, wide.l36());
        set(38, row, wide.f37());
        set(39, row, wide.d38());
        set(40, row, wide.b39());
        set(41, row, wide.i40());
        set(42, row, wide.l41());
        set(43, row, wide.f42());
        set(44, row, wide.d43());
        set(45, row, wide.b44());
        set(46, row, wide.i45());
        set(47, row, wide.l46());
        set(48, row, wide.f47());
        set(49, row, wide.d48());
        set(50, row, wide.b49());
        set(51, row, wide.i50());
        set(52, row, wide.l51());
        set(53, row, wide.f52());
        set(54, row, wide.d53());
        set(55, row, wide.b54());
        set(56, row, wide.i55());
        set(57, row, wide.l56());
        set(58, row, wide.f57());
        set(59, row, wide.d58());
        set(60, row, wide.b59());
        set(61, row, wide.i60());
        set(62, row, wide.l61());
        set(63, row, wide.f62());
        set(64, row, wide.d63());
        set(65, row, wide.b64());
        set(66, row, wide.i65());
        set(67, row, wide.l66());
        set(68, row, wide.f67());
        set(69, row, wide.d68());
        set(70, row, wide.b69());
        set(71, row, wide.i70());
        set(72, row, wide.l71());
        set(73, row, wide.f72());
        set(74, row, wide.d73());
        set(75, row, wide.b74());
        set(76, row, wide.i75());
        set(77, row, wide.l76());
        set(78, row, wide.f77());
        set(79, row, wide.d78());
        set(80, row, wide.b79());
        set(81, row, wide.i80());
        set(82, row, wide.l81());
        set(83, row, wide.f82());
        set(84, row, wide.d83());
        set(85, row, wide.b84());
        set(86, row, wide.i85());
        set(87, row, wide.l86());
        set(88, row, wide.f87());
        set(89, row, wide.d88());
        set(90, row, wide.b89());
        set(91, row, wide.i90());
        set(92, row, wide.l91());
        set(93, row, wide.f92());
        set(94, row, wide.d93());
        set(95, row, wide.b94());
        set(96, row, wide.i95());
        set(97, row, wide.l96());
        set(98, row, wide.f97());
        set(99, row, wide.d98());
        set(100, row, wide.b99());
    }

    @Override
    public Wide get(int row) {
        return new Wide(
                ((BigIntVector) vectors[0]).get(row),
                ((IntVector) vectors[1]).getObject(row),
                ((BigIntVector) vectors[2]).getObject(row),
                ((Float4Vector) vectors[3]).getObject(row),
                ((Float8Vector) vectors[4]).getObject(row),
                ((BitVector) vectors[5]).getObject(row),
                ((IntVector) vectors[6]).getObject(row),
                ((BigIntVector) vectors[7]).getObject(row),
                ((Float4Vector) vectors[8]).getObject(row),
                ((Float8Vector) vectors[9]).getObject(row),
                ((BitVector) vectors[10]).getObject(row),
                ((IntVector) vectors[11]).getObject(row),
                ((BigIntVector) vectors[12]).getObject(row),
                ((Float4Vector) vectors[13]).getObject(row),
                ((Float8Vector) vectors[14]).getObject(row),
                ((BitVector) vectors[15]).getObject(row),
                ((IntVector) vectors[16]).getObject(row),
                ((BigIntVector) vectors[17]).getObject(row),
                ((Float4Vector) vectors[18]).getObject(row),
                ((Float8Vector) vectors[19]).getObject(row),
                ((BitVector) vectors[20]).getObject(row),
                ((IntVector) vectors[21]).getObject(row),
                ((BigIntVector) vectors[22]).getObject(row),
                ((Float4Vector) vectors[23]).getObject(row),
                ((Float8Vector) vectors[24]).getObject(row),
                ((BitVector) vectors[25]).getObject(row),
                ((IntVector) vectors[26]).getObject(row),
                ((BigIntVector) vectors[27]).getObject(row),
                ((Float4Vector) vectors[28]).getObject(row),
                ((Float8Vector) vectors[29]).getObject(row),
                ((BitVector) vectors[30]).getObject(row),
                ((IntVector) vectors[31]).getObject(row),
                ((BigIntVector) vectors[32]).getObject(row),
                ((Float4Vector) vectors[33]).getObject(row),
                ((Float8Vector) vectors[34]).getObject(row),
                ((BitVector) vectors[35]).getObject(row),
                ((IntVector) vectors[36]).getObject(row),
                ((BigIntVector) vectors[37]).getObject(row),
                ((Float4Vector) vectors[38]).getObject(row),
                ((Float8Vector) vectors[39]).getObject(row),
                ((BitVector) vectors[40]).getObject(row),
                ((IntVector) vectors[41]).getObject(row),
                ((BigIntVector) vectors[42]).getObject(row),
                ((Float4Vector) vectors[43]).getObject(row),
                ((Float8Vector) vectors[44]).getObject(row),
                ((BitVector) vectors[45]).getObject(row),
                ((IntVector) vectors[46]).getObject(row),
                ((BigIntVector) vectors[47]).getObject(row),
                ((Float4Vector) vectors[48]).getObject(row),
                ((Float8Vector) vectors[49]).getObject(row),
                ((BitVector) vectors[50]).getObject(row),
                ((IntVector) vectors[51]).getObject(row),
                ((BigIntVector) vectors[52]).getObject(row),
                ((Float4Vector) vectors[53]).getObject(row),
                ((Float8Vector) vectors[54]).getObject(row),
                ((BitVector) vectors[55]).getObject(row),
                ((IntVector) vectors[56]).getObject(row),
                ((BigIntVector) vectors[57]).getObject(row),
                ((Float4Vector) vectors[58]).getObject(row),
                ((Float8Vector) vectors[59]).getObject(row),
                ((BitVector) vectors[60]).getObject(row),
                ((IntVector) vectors[61]).getObject(row),
                ((BigIntVector) vectors[62]).getObject(row),
                ((Float4Vector) vectors[63]).getObject(row),
                ((Float8Vector) vectors[64]).getObject(row),
                ((BitVector) vectors[65]).getObject(row),
                ((IntVector) vectors[66]).getObject(row),
                ((BigIntVector) vectors[67]).getObject(row),
                ((Float4Vector) vectors[68]).getObject(row),
                ((Float8Vector) vectors[69]).getObject(row),
                ((BitVector) vectors[70]).getObject(row),
                ((IntVector) vectors[71]).getObject(row),
                ((BigIntVector) vectors[72]).getObject(row),
                ((Float4Vector) vectors[73]).getObject(row),
                ((Float8Vector) vectors[74]).getObject(row),
                ((BitVector) vectors[75]).getObject(row),
                ((IntVector) vectors[76]).getObject(row),
                ((BigIntVector) vectors[77]).getObject(row),
                ((Float4Vector) vectors[78]).getObject(row),
                ((Float8Vector) vectors[79]).getObject(row),
                ((BitVector) vectors[80]).getObject(row),
                ((IntVector) vectors[81]).getObject(row),
                ((BigIntVector) vectors[82]).getObject(row),
                ((Float4Vector) vectors[83]).getObject(row),
                ((Float8Vector) vectors[84]).getObject(row),
                ((BitVector) vectors[85]).getObject(row),
                ((IntVector) vectors[86]).getObject(row),
                ((BigIntVector) vectors[87]).getObject(row),
                ((Float4Vector) vectors[88]).getObject(row),
                ((Float8Vector) vectors[89]).getObject(row),
                ((BitVector) vectors[90]).getObject(row),
                ((IntVector) vectors[91]).getObject(row),
                ((BigIntVector) vectors[92]).getObject(row),
                ((Float4Vector) vectors[93]).getObject(row),
                ((Float8Vector) vectors[94]).getObject(row),
                ((BitVector) vectors[95]).getObject(row),
                ((IntVector) vectors[96]).getObject(row),
                ((BigIntVector) vectors[97]).getObject(row),
                ((Float4Vector) vectors[98]).getObject(row),
                ((Float8Vector) vectors[99]).getObject(row),
                ((BitVector) vectors[100]).getObject(row));
    }

    private void set(int column, int row, @Nullable Integer value) {
        if (value != null) {
            ((IntVector) vectors[column]).setSafe(row, value);
        }
    }

    private void set(int column, int row, @Nullable Long value) {
        if (value != null) {
            ((BigIntVector) vectors[column]).setSafe(row, value);
        }
    }

    private void set(int column, int row, @Nullable Float value) {
        if (value != null) {
            ((Float4Vector) vectors[column]).setSafe(row, value);
        }
    }

    private void set(int column, int row, @Nullable Double value) {
        if (value != null) {
            ((Float8Vector) vectors[column]).setSafe(row, value);
        }
    }

    private void set(int column, int row, @Nullable Boolean value) {
        if (value != null) {
            ((BitVector) vectors[column]).setSafe(row, value ? 1 : 0);
        }
    }
}

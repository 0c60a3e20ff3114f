package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.Element;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListBuilder;
import dev.sheaf.memory.ListData;
import dev.sheaf.type.ListType;
import dev.sheaf.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A list of categories as an array of their codes. */
public record CodeArrayAdapter(Type type, Adapter<Integer> inner) implements Adapter<int[]> {
    /** Takes a {@link CodeAdapter}, or one with a missing value. */
    public static CodeArrayAdapter of(Adapter<Integer> code) {
        return new CodeArrayAdapter(new ListType(code.type()), code);
    }

    @Override
    public void write(int @Nullable [] value, DataBuilder out) {
        int[] codes = Adapter.require(value);
        ListBuilder list = (ListBuilder) out;
        for (int i = 0; i < codes.length; i++) {
            try {
                if (inner instanceof CodeAdapter unboxed) {
                    unboxed.writeCode(codes[i], list.child());
                } else {
                    inner.write(codes[i], list.child());
                }
            } catch (BadValueException e) {
                throw e.within("[" + i + "]");
            }
        }
        list.endRow();
    }

    @Override
    public int[] read(Data in, int row) {
        ListData list = (ListData) in;
        int start = list.offset(row);
        if (list.child() instanceof FlatData flat) {
            return Element.INT.get(flat, start, 1, list.length(row));
        }
        int[] codes = new int[list.length(row)];
        Arrays.setAll(codes, i -> inner.read(list.child(), start + i));
        return codes;
    }
}

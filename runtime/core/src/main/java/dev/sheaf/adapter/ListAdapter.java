package dev.sheaf.adapter;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.ListBuilder;
import dev.sheaf.memory.ListData;
import dev.sheaf.type.ListType;
import dev.sheaf.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list. It is read as an unmodifiable one. */
public record ListAdapter<T extends @Nullable Object>(Type type, Adapter<T> inner) implements Adapter<List<T>> {
    public static <T extends @Nullable Object> ListAdapter<T> of(Adapter<T> inner) {
        return new ListAdapter<>(new ListType(inner.type()), inner);
    }

    @Override
    public void write(@Nullable List<T> value, DataBuilder out) {
        writeAll(Adapter.require(value), out);
    }

    void writeAll(Iterable<T> elements, DataBuilder out) {
        ListBuilder list = (ListBuilder) out;
        int index = 0;
        try {
            for (T element : elements) {
                inner.write(element, list.child());
                index++;
            }
        } catch (BadValueException e) {
            throw e.within("[" + index + "]");
        }
        list.endRow();
    }

    @Override
    public List<T> read(Data in, int row) {
        ListData list = (ListData) in;
        int start = list.offset(row);
        int length = list.length(row);
        List<T> elements = new ArrayList<>(length);
        try {
            for (int i = 0; i < length; i++) {
                elements.add(inner.read(list.child(), start + i));
            }
        } catch (BadValueException e) {
            throw e.within("[" + elements.size() + "]");
        }
        return Collections.unmodifiableList(elements);
    }
}

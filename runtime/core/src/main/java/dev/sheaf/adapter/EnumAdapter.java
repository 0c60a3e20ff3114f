package dev.sheaf.adapter;

import dev.sheaf.memory.Bytes;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.type.CategoryType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A closed category as an enum, whose labels are the constants' names. */
public record EnumAdapter<E extends Enum<E>>(CategoryType type, List<E> constants) implements Adapter<E> {
    public static <E extends Enum<E>> EnumAdapter<E> of(E[] constants, boolean ordered) {
        List<String> labels = Arrays.stream(constants).map(Enum::name).toList();
        return new EnumAdapter<>(new CategoryType(labels, ordered, true), List.of(constants));
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // Codes live in memory only; files map them by label.
    public void write(@Nullable E value, DataBuilder out) {
        ((FlatBuilder) out).addInt(Adapter.require(value).ordinal());
    }

    @Override
    public E read(Data in, int row) {
        return constants.get(Bytes.getInt(((FlatData) in).values(), row * 4));
    }
}

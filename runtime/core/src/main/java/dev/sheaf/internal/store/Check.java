package dev.sheaf.internal.store;

import dev.sheaf.errors.BadValueException;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.DataBuilder;
import dev.sheaf.memory.FlatBuilder;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.ListBuilder;
import dev.sheaf.memory.ListData;
import dev.sheaf.memory.NullableBuilder;
import dev.sheaf.memory.NullableData;
import dev.sheaf.memory.StructBuilder;
import dev.sheaf.memory.StructData;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values that a column holds and its stored form cannot, so that they are refused before any is written. It
 * is a tree that leads to the flat nodes which have a rule. Immutable, and safe in any thread.
 */
public abstract class Check {
    /** Throws {@link BadValueException} for a row of a flat buffer that cannot be stored. Blank rows pass. */
    public interface Rule {
        void test(ByteBuffer values, int row);

        /** The lists that the row is stored as, if it is a tensor with no elements. They take no room before that. */
        default long emptyLists(ByteBuffer values, int row) {
            return 0;
        }
    }

    private Check() {}

    /** Throws {@link BadValueException}, with the path to the value, if the row cannot be stored. */
    public abstract void test(Data data, int row);

    /** Tests each row of a batch that starts at a row of a file or record, which the error names. */
    public final void testAll(StructData rows, String source, long firstRow) {
        for (int row = 0; row < rows.rows(); row++) {
            try {
                test(rows, row);
            } catch (BadValueException e) {
                throw e.at(source, firstRow + row);
            }
        }
    }

    /** Gives each rule with the builder that it applies to, for testing rows as they are built. */
    public abstract void leaves(DataBuilder builder, BiConsumer<FlatBuilder, Rule> found);

    /** The sum of {@link Rule#emptyLists} over some rows. */
    abstract long emptyLists(Data data, int from, int to);

    /** A rule for lists, which is given their offsets and the index of the one at which a row ends. */
    static Check ofOffsets(Rule rule) {
        return new Check() {
            @Override
            public void test(Data data, int row) {
                rule.test(((ListData) data).offsets(), row + 1);
            }

            @Override
            public void leaves(DataBuilder builder, BiConsumer<FlatBuilder, Rule> found) {
                found.accept(((ListBuilder) builder).offsets(), rule);
            }

            @Override
            long emptyLists(Data data, int from, int to) {
                return sum(rule, ((ListData) data).offsets(), from + 1, to + 1);
            }
        };
    }

    private static long sum(Rule rule, ByteBuffer values, int from, int to) {
        long lists = 0;
        for (int row = from; row < to; row++) {
            lists += rule.emptyLists(values, row);
        }
        return lists;
    }

    static Check of(Rule rule) {
        return new Check() {
            @Override
            public void test(Data data, int row) {
                rule.test(((FlatData) data).values(), row);
            }

            @Override
            public void leaves(DataBuilder builder, BiConsumer<FlatBuilder, Rule> found) {
                found.accept((FlatBuilder) builder, rule);
            }

            @Override
            long emptyLists(Data data, int from, int to) {
                return sum(rule, ((FlatData) data).values(), from, to);
            }
        };
    }

    static @Nullable Check nullable(@Nullable Check value) {
        if (value == null) {
            return null;
        }
        return new Check() {
            @Override
            public void test(Data data, int row) {
                value.test(((NullableData) data).values(), row);
            }

            @Override
            public void leaves(DataBuilder builder, BiConsumer<FlatBuilder, Rule> found) {
                value.leaves(((NullableBuilder) builder).values(), found);
            }

            @Override
            long emptyLists(Data data, int from, int to) {
                return value.emptyLists(((NullableData) data).values(), from, to);
            }
        };
    }

    static @Nullable Check elements(@Nullable Check element) {
        if (element == null) {
            return null;
        }
        return new Check() {
            @Override
            public void test(Data data, int row) {
                ListData list = (ListData) data;
                for (int i = 0; i < list.length(row); i++) {
                    try {
                        element.test(list.child(), list.offset(row) + i);
                    } catch (BadValueException e) {
                        throw e.within("[" + i + "]");
                    }
                }
            }

            @Override
            public void leaves(DataBuilder builder, BiConsumer<FlatBuilder, Rule> found) {
                element.leaves(((ListBuilder) builder).child(), found);
            }

            @Override
            long emptyLists(Data data, int from, int to) {
                ListData list = (ListData) data;
                return element.emptyLists(list.child(), list.offset(from), list.offset(to));
            }
        };
    }

    /** One child of a struct. With no name, the child is part of a value and adds nothing to its path. */
    static Check member(int index, @Nullable String name, Check child) {
        return new Check() {
            @Override
            public void test(Data data, int row) {
                try {
                    child.test(((StructData) data).child(index), row);
                } catch (BadValueException e) {
                    throw name == null ? e : e.within(name);
                }
            }

            @Override
            public void leaves(DataBuilder builder, BiConsumer<FlatBuilder, Rule> found) {
                child.leaves(((StructBuilder) builder).child(index), found);
            }

            @Override
            long emptyLists(Data data, int from, int to) {
                return child.emptyLists(((StructData) data).child(index), from, to);
            }
        };
    }

    static @Nullable Check all(List<Check> checks) {
        if (checks.isEmpty()) {
            return null;
        }
        Check[] each = checks.toArray(new Check[0]);
        return new Check() {
            @Override
            public void test(Data data, int row) {
                for (Check check : each) {
                    check.test(data, row);
                }
            }

            @Override
            public void leaves(DataBuilder builder, BiConsumer<FlatBuilder, Rule> found) {
                checks.forEach(check -> check.leaves(builder, found));
            }

            @Override
            long emptyLists(Data data, int from, int to) {
                return checks.stream()
                        .mapToLong(check -> check.emptyLists(data, from, to))
                        .sum();
            }
        };
    }
}

package dev.sheaf.spark;

import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Iterators that do their work only as they are asked. */
final class Lazy {
    private Lazy() {}

    /** One result for each index below a count. */
    static <T> Iterator<T> indexed(int count, IntFunction<T> item) {
        return map(IntStream.range(0, count).iterator(), item::apply);
    }

    /** One result for each item. */
    static <A, T> Iterator<T> map(Iterator<A> items, Function<? super A, ? extends T> change) {
        return draining(items, rest -> change.apply(rest.next()));
    }

    /** Results that each use up one item or more. */
    static <A, T> Iterator<T> draining(Iterator<A> items, Function<Iterator<A>, ? extends T> next) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return items.hasNext();
            }

            @Override
            public T next() {
                if (!items.hasNext()) {
                    throw new NoSuchElementException();
                }
                return next.apply(items);
            }
        };
    }

    /** The results of each item in turn. An item is not taken before those of the last one are used up. */
    static <A, T> Iterator<T> flatMap(Iterator<A> items, Function<? super A, Iterator<T>> results) {
        return new Iterator<>() {
            private Iterator<T> current = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                while (!current.hasNext() && items.hasNext()) {
                    current = results.apply(items.next());
                }
                return current.hasNext();
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return current.next();
            }
        };
    }
}

package dev.sheaf.internal.bind;

import dev.sheaf.annotations.Tensor;
import dev.sheaf.errors.Text;
import dev.sheaf.type.TensorType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a field holds tensors. Its axes are the physical ones, slowest first.
 *
 * @param levels for each level of lists, outermost first, how many axes it spans
 * @param shapePerRow whether a row is a struct of its elements and its shape
 * @param declared whether metadata calls it a tensor; if not, it is only lists
 * @param shape the lengths that the schema gives, and {@code Tensor.ANY} for the others
 * @param permutation the physical axis of each logical one
 * @param names each axis's name, or the empty string
 */
record TensorForm(
        List<Integer> levels,
        boolean shapePerRow,
        boolean declared,
        int[] shape,
        int[] permutation,
        List<String> names,
        Stored element) {

    /**
     * The form of any field; one that holds no list has no levels.
     *
     * @param rank the rank to assume where only the rows give it, or -1
     * @throws Mismatch if the metadata makes no sense
     */
    static TensorForm of(Stored stored, int rank) {
        TensorForm declared = TensorExtensions.formOf(stored, rank);
        if (declared != null) {
            return declared;
        }
        if (!stored.isList()) {
            return new TensorForm(List.of(), false, false, new int[0], new int[0], List.of(), stored);
        }
        TensorForm inner = stored.element().isStruct()
                ? new TensorForm(List.of(), false, false, new int[0], new int[0], List.of(), stored.element())
                : of(stored.element(), -1);
        int[] shape = prepend(stored.listLength(), inner.shape);
        TensorForm said = TensorExtensions.ofNestedLists(stored);
        if (said != null && said.rank() == shape.length && !inner.declared) {
            Arrays.setAll(shape, axis -> shape[axis] == Tensor.ANY ? said.shape[axis] : shape[axis]);
            return new TensorForm(
                    prepend(1, inner.levels), false, true, shape, said.permutation, said.names, inner.element);
        }
        int[] permutation = prepend(-1, inner.permutation);
        Arrays.setAll(permutation, axis -> permutation[axis] + 1);
        return new TensorForm(
                prepend(1, inner.levels),
                false,
                inner.declared,
                shape,
                permutation,
                prepend("", inner.names),
                inner.element);
    }

    private static int[] prepend(int first, int[] rest) {
        int[] all = new int[1 + rest.length];
        all[0] = first;
        System.arraycopy(rest, 0, all, 1, rest.length);
        return all;
    }

    private static <T> List<T> prepend(T first, List<T> rest) {
        List<T> all = new ArrayList<>(rest);
        all.add(0, first);
        return all;
    }

    /** Whether the field has axes that its own lists do not show. Where the metadata is unreadable, it is its storage. */
    static boolean hidesAxes(Stored stored) {
        try {
            TensorForm form = TensorExtensions.formOf(stored, 1);
            return form != null && (form.shapePerRow || form.rank() > 1);
        } catch (Mismatch unreadable) {
            return false;
        }
    }

    /** A field's type for messages, with its shape if it is a tensor. */
    static String describe(Stored stored) {
        try {
            TensorForm form = of(stored, -1);
            if (form.declared || (form.levels.size() > 1 && !form.varies())) {
                List<String> names = form.logicalNames();
                return form.element
                        + TensorType.describe(form.logicalShape())
                        + (names.stream().allMatch(String::isEmpty) ? "" : " with axes " + Text.list(names));
            }
        } catch (Mismatch unreadable) {
            return Text.printable(stored.extension()) + " in " + stored;
        }
        return stored.toString();
    }

    int rank() {
        return shape.length;
    }

    boolean varies() {
        return Arrays.stream(shape).anyMatch(length -> length == Tensor.ANY);
    }

    int[] logicalShape() {
        return Arrays.stream(permutation).map(axis -> shape[axis]).toArray();
    }

    List<String> logicalNames() {
        return Arrays.stream(permutation).mapToObj(names::get).toList();
    }

    /**
     * The physical axis for each wanted one. Where both have names, they decide; the rest keep their logical order.
     *
     * @param wanted a name or the empty string for each axis, slowest first
     */
    int[] axesFor(List<String> wanted) {
        List<String> stored = logicalNames();
        if (stored.equals(wanted)) {
            return permutation;
        }
        Names lookUp = new Names(stored);
        List<Integer> free = new ArrayList<>(IntStream.range(0, rank()).boxed().toList());
        int[] logical = new int[rank()];
        for (int axis = 0; axis < rank(); axis++) {
            List<Integer> found = wanted.get(axis).isEmpty() ? List.of() : lookUp.find(wanted.get(axis));
            logical[axis] = found.size() == 1 && free.remove(found.get(0)) ? found.get(0) : -1;
        }
        for (int axis = 0; axis < rank(); axis++) {
            if (logical[axis] < 0) {
                logical[axis] = free.remove(0);
                if (!wanted.get(axis).isEmpty() && !stored.get(logical[axis]).isEmpty()) {
                    throw new Mismatch("the file has no single axis named " + Text.quote(wanted.get(axis))
                            + "; use the file's names in axes, or leave axes out");
                }
            }
        }
        return Arrays.stream(logical).map(axis -> permutation[axis]).toArray();
    }

    /** This flat list, taken to hold tensors of a shape. */
    TensorForm shapedAs(int[] wanted) {
        return new TensorForm(
                List.of(wanted.length),
                false,
                false,
                wanted,
                IntStream.range(0, wanted.length).toArray(),
                Collections.nCopies(wanted.length, ""),
                element);
    }
}

package dev.sheaf.processor.read;

import dev.sheaf.processor.model.Literals;
import dev.sheaf.processor.model.Primitive;
import dev.sheaf.processor.model.Value.Tensor;
import dev.sheaf.processor.model.Value.Tensor.Form;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** Reads {@code @Tensor} and checks its shape and axes against the Java type. */
final class TensorReader {
    /** The most bytes that the runtime puts in one buffer. */
    private static final BigInteger MOST_BYTES = BigInteger.valueOf(Integer.MAX_VALUE - 64);

    private TensorReader() {}

    static int rank(Hints hints) {
        return hints.get("Tensor").list("shape", Integer.class).size();
    }

    /** Reads a primitive array of some depth or, at depth 0, a tensor value. */
    static Tensor read(Primitive primitive, int depth, Hints hints, Site site) {
        Mark mark = hints.get("Tensor");
        Tensor tensor = new Tensor(
                NumberReader.read(primitive, hints, site),
                depth == 0 ? Form.OBJECT : depth == 1 ? Form.FLAT : Form.NESTED,
                mark.list("shape", Integer.class),
                mark.text("order").map("COLUMN_MAJOR"::equals).orElse(hints.columnMajor()),
                mark.list("axes", String.class));
        if (tensor.shape().isEmpty()) {
            site.report(Fault.SHAPE_EMPTY);
        } else {
            checkForm(tensor, depth, site);
            checkShape(tensor, site);
            checkAxes(tensor, site);
        }
        return tensor;
    }

    private static void checkForm(Tensor tensor, int depth, Site site) {
        int rank = tensor.shape().size();
        if (depth > 1 && depth != rank) {
            String fix = tensor.arrayType(rank) + (rank == 1 ? "" : " or a flat " + tensor.arrayType(1));
            site.report(Fault.TENSOR_RANK, rank, tensor.arrayType(depth), depth, fix);
        }
        int varying = Collections.frequency(tensor.shape(), Tensor.ANY);
        if (depth == 1 && varying > 1) {
            site.report(
                    Fault.FLAT_VARYING,
                    varying,
                    tensor.numbers().primitive().tensor().simpleName());
        }
    }

    private static void checkShape(Tensor tensor, Site site) {
        BigInteger bytes = BigInteger.valueOf(tensor.numbers().dtype().bytes());
        for (int axis = 0; axis < tensor.shape().size(); axis++) {
            int length = tensor.shape().get(axis);
            if (length > 0) {
                bytes = bytes.multiply(BigInteger.valueOf(length));
            } else if (length != Tensor.ANY) {
                site.report(Fault.SHAPE_AXIS, axis, length);
            }
        }
        if (bytes.compareTo(MOST_BYTES) > 0) {
            site.report(Fault.SHAPE_OVERFLOW, bytes);
        }
    }

    private static void checkAxes(Tensor tensor, Site site) {
        if (!tensor.axes().isEmpty() && tensor.axes().size() != tensor.shape().size()) {
            site.report(Fault.AXES_COUNT, tensor.shape().size(), tensor.axes().size());
        }
        Set<String> seen = new HashSet<>();
        for (String name : tensor.axes()) {
            site.checkText(name);
            if (name.isEmpty() || !seen.add(name)) {
                site.report(Fault.AXES_NAME, Literals.of(name), name.isEmpty() ? "empty" : "repeated");
            }
        }
    }
}

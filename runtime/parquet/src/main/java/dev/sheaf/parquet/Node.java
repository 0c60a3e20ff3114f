package dev.sheaf.parquet;

import java.util.List;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/**
 * A field of the Arrow schema, and where the file keeps it.
 *
 * @param leaf the first Parquet column at or below it
 */
record Node(Field field, Levels levels, List<Node> children, Leaf leaf) {
    /** A Parquet column, by its place in each row group. */
    record Leaf(int index, Element element, Levels levels, ArrowType type) {}
}

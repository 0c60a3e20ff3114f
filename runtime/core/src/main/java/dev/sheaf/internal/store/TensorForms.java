package dev.sheaf.internal.store;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.annotations.DType;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.FixedListData;
import dev.sheaf.memory.FlatData;
import dev.sheaf.memory.StructData;
import dev.sheaf.spi.Layout;
import dev.sheaf.type.TensorType;
import java.util.List;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** Stores numbers and tensors. Every form keeps the elements as they lie in memory, and differs in the rest. */
final class TensorForms {
    private static final int MOST_ARRAY_AXES = 5;

    private final String name;
    private final boolean nullable;
    private final TensorType type;
    private final boolean fixedLists;
    private final int[] shape;
    private final Elements elements;

    /** Without {@code fixedLists}, the form has no fixed-size list. */
    TensorForms(String name, boolean nullable, TensorType type, boolean fixedLists) {
        this.name = name;
        this.nullable = nullable;
        this.type = type;
        this.fixedLists = fixedLists;
        this.shape = type.storedShape();
        this.elements = new Elements(type);
    }

    Form in(Layout layout) {
        Form form = pick(layout);
        String unit = type.unit();
        return unit == null
                ? form
                : new Form(Fields.with(form.field(), "sheaf:unit", unit), form.lowering(), form.check());
    }

    private Form pick(Layout layout) {
        if (type.rank() == 0) {
            Field field = Fields.of(name, nullable || type.missing() != null, Fields.number(type.dtype()));
            return new Form(field, (rows, context) -> elements.lower((FlatData) rows, context.present()));
        }
        if (layout == Layout.HUGGING_FACE && fitsArray()) {
            return array();
        }
        if (layout != Layout.CANONICAL || !fixedLists) {
            return nested(fixedLists);
        }
        return type.layout() == TensorType.Layout.FIXED ? fixed() : variable();
    }

    private Field item() {
        return Fields.of(Fields.ITEM, true, Fields.number(type.dtype()));
    }

    private Form fixed() {
        int length = type.elements();
        Field field = Fields.of(name, nullable, new ArrowType.FixedSizeList(length), item());
        if (type.rank() > 1 || !type.axes().isEmpty()) {
            field = Fields.extension(field, "arrow.fixed_shape_tensor", describe("shape"));
        }
        return new Form(
                field,
                (rows, context) -> new FixedListData(rows.rows(), length, elements.lower((FlatData) rows, null)));
    }

    private Form variable() {
        Field length = Fields.of(Fields.ITEM, true, Fields.number(DType.INT32));
        Field storage = Fields.of(
                name,
                nullable,
                ArrowType.Struct.INSTANCE,
                Fields.of("data", true, ArrowType.List.INSTANCE, item()),
                Fields.of("shape", true, new ArrowType.FixedSizeList(type.rank()), length));
        Form.Lowering lowering = (rows, context) -> {
            Shaped tensors = Shaped.of(type, rows);
            Data data = tensors.elements()
                    .withChild(elements.lower((FlatData) tensors.elements().child(), null));
            return new StructData(
                    rows.rows(), List.of(data, new FixedListData(rows.rows(), type.rank(), tensors.lengths())));
        };
        return new Form(Fields.extension(storage, "arrow.variable_shape_tensor", describe("uniform_shape")), lowering);
    }

    /** Whether ArrayND can say the shape. It cannot hold null elements either. */
    private boolean fitsArray() {
        return type.rank() >= 2
                && type.rank() <= MOST_ARRAY_AXES
                && type.layout() != TensorType.Layout.VARYING
                && type.missing() == null;
    }

    private Form array() {
        Form lists = nested(false);
        String extension = "datasets.features.features.Array" + type.rank() + "DExtensionType";
        ArrayNode metadata = JsonNodeFactory.instance.arrayNode();
        metadata.add(Features.shape(shape)).add(Features.dtype(item().getType()));
        return new Form(
                Fields.extension(lists.field(), extension, metadata.toString()), lists.lowering(), lists.check());
    }

    private Form nested(boolean sized) {
        NestedLists lists = new NestedLists(type, sized, elements);
        Field field = item();
        for (int axis = shape.length - 1; axis >= 0; axis--) {
            ArrowType level = lists.isSized(axis) ? new ArrowType.FixedSizeList(shape[axis]) : ArrowType.List.INSTANCE;
            field = Fields.of(axis == 0 ? name : Fields.ITEM, axis > 0 || nullable, level, field);
        }
        return new Form(Fields.with(field, "sheaf:tensor", describe("shape")), lists, lists.check());
    }

    /** The shape under a key, and any axis names. pyarrow refuses keys that are null or empty. */
    private String describe(String shapeKey) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.set(shapeKey, Features.shape(shape));
        if (!type.axes().isEmpty()) {
            type.storedAxes().forEach(json.putArray("dim_names")::add);
        }
        return json.toString();
    }
}

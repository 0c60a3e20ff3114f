package dev.sheaf.cli.show;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.cli.profile.BytesProfile;
import dev.sheaf.cli.profile.Lengths;
import dev.sheaf.cli.profile.NumberProfile;
import dev.sheaf.cli.profile.Profile;
import dev.sheaf.cli.profile.RangeProfile;
import dev.sheaf.cli.profile.StructProfile;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;

/** Splits' summaries for scripts. Every number in it is finite, since JSON has no others. Stateless. */
public final class JsonReport {
    private JsonReport() {}

    public static void print(PrintWriter out, String path, List<SplitSummary> splits) throws IOException {
        ObjectNode root = JsonNodeFactory.instance.objectNode().put("path", path);
        root.put(
                "rows", splits.stream().mapToLong(split -> split.rows().count()).sum());
        root.put("bytes", splits.stream().mapToLong(SplitSummary::bytes).sum());
        ArrayNode nodes = root.putArray("splits");
        splits.forEach(split -> describe(split, nodes.addObject()));
        JsonMapper.builder()
                // JSON lets through control characters above ASCII, which a terminal would obey.
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .build()
                .writerWithDefaultPrettyPrinter()
                .writeValue(out, root);
        out.println();
    }

    private static void describe(SplitSummary split, ObjectNode node) {
        node.put("name", split.name()).put("rows", split.rows().count());
        node.put("bytes", split.bytes()).put("files", split.files());
        describeAll(split.rows(), node.putArray("columns"));
        ArrayNode unsupported = node.putArray("unsupported");
        split.unsupported()
                .forEach((name, type) ->
                        unsupported.addObject().put("name", name).put("type", type));
    }

    private static void describeAll(StructProfile struct, ArrayNode nodes) {
        ColumnSummary.allOf(struct).forEach(column -> describe(column, nodes.addObject()));
    }

    private static void describe(ColumnSummary column, ObjectNode node) {
        node.put("name", column.name()).put("type", TypeNames.of(column.whole().type()));
        ArrayNode shape = node.putArray("shape");
        for (ColumnSummary.Axis axis : column.axes()) {
            shape.add(axis.isKnown() && axis.least() == axis.most() ? Integer.valueOf(axis.most()) : null);
        }
        node.put("unit", column.unit()).put("nulls", column.whole().nulls());
        if (!column.axes().isEmpty()) {
            node.put("nullElements", column.nullElements());
            ArrayNode axes = node.putArray("axes");
            column.axes().forEach(axis -> describe(axis, axes.addObject()));
        }
        describeValues(column.leaf(), node);
    }

    private static void describe(ColumnSummary.Axis axis, ObjectNode node) {
        node.put("name", axis.name().isEmpty() ? null : axis.name());
        if (axis.isKnown()) {
            node.put("min", axis.least()).put("max", axis.most());
        }
        Lengths lengths = axis.lengths();
        if (lengths != null && lengths.varies()) {
            ArrayNode bins = node.put("mean", lengths.mean()).putArray("histogram");
            for (Lengths.Bin bin : lengths.histogram(TextReport.BINS)) {
                bins.addObject().put("from", bin.from()).put("to", bin.to()).put("count", bin.count());
            }
        }
    }

    private static void describeValues(Profile leaf, ObjectNode node) {
        if (leaf instanceof NumberProfile numbers) {
            node.putPOJO("min", numbers.finite() > 0 ? numbers.least() : null);
            node.putPOJO("max", numbers.finite() > 0 ? numbers.most() : null);
            node.put("mean", Double.isFinite(numbers.mean()) ? Double.valueOf(numbers.mean()) : null);
            if (numbers.tensor().dtype().isFloating()) {
                node.put("nan", numbers.nans()).put("infinite", numbers.infinities());
            }
        } else if (leaf instanceof RangeProfile range) {
            node.put("min", leaf.count() > 0 ? Cells.of(leaf.type(), range.least(), 0, 0) : null);
            node.put("max", leaf.count() > 0 ? Cells.of(leaf.type(), range.most(), 0, 0) : null);
        } else if (leaf instanceof BytesProfile bytes && leaf.count() > 0) {
            node.put("minBytes", bytes.sizes().least())
                    .put("maxBytes", bytes.sizes().most());
        } else if (leaf instanceof StructProfile struct) {
            describeAll(struct, node.putArray("fields"));
        }
        Map<String, Long> labels = leaf.labels();
        if (!labels.isEmpty()) {
            ArrayNode counts = node.putArray("labels");
            labels.forEach(
                    (label, count) -> counts.addObject().put("label", label).put("count", count));
        }
    }
}

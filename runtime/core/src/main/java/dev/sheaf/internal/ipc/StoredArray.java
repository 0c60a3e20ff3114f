package dev.sheaf.internal.ipc;

import dev.sheaf.internal.io.BufferInput;
import dev.sheaf.internal.io.Scratch;
import dev.sheaf.internal.ipc.Layout.Kind;
import dev.sheaf.memory.Bytes;
import dev.sheaf.spi.Compression;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.flatbuf.MetadataVersion;

/**
 * One field of one batch: its share of the message's nodes and buffers. Making it touches no data.
 *
 * @param dataBuffers how many buffers of data follow those of a view field
 */
record StoredArray(
        Layout layout,
        Body body,
        long length,
        long nulls,
        int firstBuffer,
        int dataBuffers,
        List<StoredArray> children) {

    /** The columns of a batch, each as long as the batch. */
    static List<StoredArray> ofBatch(List<Layout> columns, Body body) {
        Cursor cursor = new Cursor(body);
        List<StoredArray> arrays = cursor.next(columns);
        for (StoredArray array : arrays) {
            if (array.length != body.message().rows()) {
                throw array.place().damaged("expected " + body.message().rows() + " rows, found " + array.length);
            }
        }
        if (2 * cursor.node != body.message().nodes().length) {
            throw Framing.damaged(body.file(), "a batch has more fields than the schema");
        }
        return arrays;
    }

    /** A field with no values, in no batch. */
    static StoredArray empty(Layout layout) {
        Message nothing = new Message(
                MetadataVersion.V5, 0, 0, new long[0], new long[6], new long[0], Compression.NONE, null, false);
        Body body = new Body(
                nothing, new BufferInput(layout.place().file(), Bytes.allocate(0), Scratch.defaultFolder()), 0);
        return new StoredArray(
                layout,
                body,
                0,
                0,
                0,
                0,
                layout.children().stream().map(StoredArray::empty).toList());
    }

    Place place() {
        return layout.place();
    }

    /** One of the field's buffers, where 0 is the validity bitmap. */
    Region buffer(int index) {
        return body.region(firstBuffer + index, place());
    }

    StoredArray child() {
        return children.get(0);
    }

    /** An entry in a run of offsets, sizes or other signed numbers of the layout's width, which is 4 or 8. */
    long entry(ByteBuffer entries, int index) {
        return layout.width() == 4 ? Bytes.getInt(entries, 4 * index) : Bytes.getLong(entries, 8 * index);
    }

    private static final class Cursor {
        private final Body body;
        private final Message message;
        private int node;
        private int buffer;
        private int view;

        Cursor(Body body) {
            this.body = body;
            this.message = body.message();
        }

        List<StoredArray> next(List<Layout> layouts) {
            if (layouts.isEmpty()) {
                return List.of();
            }
            List<StoredArray> arrays = new ArrayList<>(layouts.size());
            for (Layout layout : layouts) {
                arrays.add(next(layout));
            }
            return arrays;
        }

        private StoredArray next(Layout layout) {
            Kind kind = layout.kind();
            if (2 * node == message.nodes().length || (kind == Kind.VIEW && view == message.dataBuffers().length)) {
                throw layout.place().damaged("a batch lacks the field");
            }
            long length = message.nodes()[2 * node];
            long nulls = message.nodes()[2 * node++ + 1];
            if (length < 0) {
                throw layout.place().damaged("it claims " + length + " values");
            }
            long data = kind == Kind.VIEW ? message.dataBuffers()[view++] : 0;
            boolean union = kind == Kind.SPARSE_UNION || kind == Kind.DENSE_UNION;
            // Unions lost their validity bitmap in V5.
            int own = kind.buffers + (union && message.version() < MetadataVersion.V5 ? 1 : 0);
            if (data < 0 || data > message.buffers().length / 2 - buffer - own) {
                throw layout.place().damaged("a batch lacks the field's buffers");
            }
            int first = buffer;
            buffer += own + (int) data;
            List<StoredArray> children = kind == Kind.DICTIONARY ? List.of() : next(layout.children());
            return new StoredArray(layout, body, length, nulls, first, (int) data, children);
        }
    }
}

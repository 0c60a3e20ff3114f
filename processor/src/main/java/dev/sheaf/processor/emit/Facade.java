package dev.sheaf.processor.emit;

import dev.sheaf.processor.model.ClassName;
import dev.sheaf.processor.model.RecordModel;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;

/** Writes the static methods of {@code RArrow}. Each passes its arguments to the codec's method of the same name. */
final class Facade {
    private static final ClassName SCHEMA = new ClassName("org.apache.arrow.vector.types.pojo", "Schema");

    private final ClassName record;
    private final ClassName batch;
    private final String codecField;
    private final Names names;
    private final Code code;

    Facade(ClassName record, String codecField, Names names, Code code) {
        this.record = record;
        this.batch = RecordModel.batchOf(record);
        this.codecField = codecField;
        this.names = names;
        this.code = code;
    }

    void write() {
        code.doc("What Sheaf's other modules take. It is serializable.")
                .method("public static " + typed("Codec") + " codec()", "return " + codecField);
        delegate("The Arrow schema of a file written with the default options.", names.of(SCHEMA), "schema");
        writing();
        reading();
        delegate("The records as one batch, which owns its memory.", names.of(batch), "stack", records(List.class));
        delegate(
                "Stacks up to {@code capacity} records at a time, in direct buffers that it reuses.",
                typed("Stacker"),
                "stacker",
                "int capacity");
    }

    private void writing() {
        String writer = typed("RecordWriter");
        String path = names.of(Path.class) + " path";
        String channel = names.of(WritableByteChannel.class) + " channel";
        String options = names.of(Api.user("WriteOptions")) + " options";
        String whole = "Writes a whole file, or nothing.";
        delegate(whole, "void", "write", path, records(Iterable.class));
        delegate(whole, "void", "write", path, records(Iterable.class), options);
        withAndWithout("Starts a file, which appears when the writer commits.", writer, "writer", path, options);
        withAndWithout(
                "Starts an Arrow stream, which is whole when the writer commits.", writer, "writer", channel, options);
    }

    private void reading() {
        String dataset = typed("Dataset");
        String path = names.of(Path.class) + " path";
        String paths = names.of(ClassName.of(List.class).with(ClassName.of(Path.class))) + " paths";
        String channel = names.of(ReadableByteChannel.class) + " channel";
        String options = names.of(Api.user("ReadOptions")) + " options";
        withAndWithout(
                "Opens a file or a folder for random access. The caller closes it.", dataset, "open", path, options);
        withAndWithout(
                "Opens several as one dataset, in their order. The caller closes it.", dataset, "open", paths, options);
        withAndWithout(
                "Reads a stream in one pass. The caller closes it.", typed("RecordReader"), "reader", channel, options);
    }

    private void withAndWithout(String summary, String result, String name, String parameter, String options) {
        delegate(summary, result, name, parameter);
        delegate(summary, result, name, parameter, options);
    }

    /** Each parameter is a type, a space and a name. */
    private void delegate(String summary, String result, String name, String... parameters) {
        StringJoiner call = new StringJoiner(", ", codecField + "." + name + "(", ")");
        for (String parameter : parameters) {
            call.add(parameter.substring(parameter.lastIndexOf(' ') + 1));
        }
        code.doc(summary)
                .method(
                        "public static " + result + " " + name + "(" + String.join(", ", parameters) + ")",
                        (result.equals("void") ? "" : "return ") + call);
    }

    private String typed(String runtimeClass) {
        return names.of(Api.user(runtimeClass).with(record, batch));
    }

    private String records(Class<?> container) {
        return names.of(container) + "<? extends " + names.of(record) + "> records";
    }
}
